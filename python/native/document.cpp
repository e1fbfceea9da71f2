#include <optional>
#include <verbatim/audit.hpp>
#include <verbatim/chunk.hpp>
#include <verbatim/cite.hpp>
#include <verbatim/diff.hpp>
#include <verbatim/markdown.hpp>

#include "bindings.hpp"
#include "keywords.hpp"

namespace verbatim::python {
namespace {

py::str name(const SharedDocument& shared) { return to_python(shared.name()); }

py::str id(SharedDocument& shared) {
  return to_python(shared.ask([](Document& document) { return document.source().id(); }));
}

// The text never changes or moves once it is made, so it is read outside the lock.
py::str text(SharedDocument& shared) {
  return to_python(shared.ask([](Document& document) { return document.text(); }));
}

py::str main_text(SharedDocument& shared) {
  return to_python(shared.ask([](Document& document) { return document.main_text(); }));
}

py::str to_markdown(SharedDocument& shared, bool main) {
  return to_python(shared.ask([&](Document& document) { return markdown(document, {main}); }));
}

py::list parts(SharedDocument& shared) {
  return to_python(shared.ask([](Document& document) { return document.parts(); }));
}

py::bytes part(SharedDocument& shared, const std::string& part_name) {
  return shared.ask([&](Document& document) { return document.part(part_name); });
}

py::dict detect(SharedDocument& shared, bool explain) {
  const Record record =
      shared.ask([&](Document& document) { return document.detection_record(explain); });
  return to_python(spell_message(record, &as_keyword));
}

py::dict describe(SharedDocument& shared, bool source_map, const Fields& fields) {
  return to_python(
      shared.ask([&](Document& document) { return document.describe({fields}, source_map); }));
}

py::list observe(SharedDocument& shared, std::string selector, std::optional<std::string> argument,
                 bool ignore_case, bool regex, bool main, const Fields& fields) {
  const Query query{std::move(selector), std::move(argument), ignore_case, regex, main};
  return to_python(
      shared.ask([&](Document& document) { return document.observe(query, {fields}); }));
}

py::list cite_quote(SharedDocument& shared, const std::string& quote, std::uint64_t max_errors,
                    bool partial_words) {
  const CiteOptions options{.max_errors = max_errors, .partial_words = partial_words};
  return to_python(shared.ask([&](Document& document) { return cite(document, quote, options); }));
}

py::object cite_range(SharedDocument& shared, std::uint64_t start, std::uint64_t end) {
  const std::optional<Record> citation = shared.ask([&](Document& document) {
    return cite(document, Range{start, end});
  });
  if (!citation) return py::none();
  return to_python(*citation);
}

py::dict resolve(SharedDocument& shared, const py::dict& fields,
                 std::optional<std::uint64_t> max_errors) {
  const Record citation = record_from(fields);
  return to_python(shared.ask([&](Document& document) {
    return Resolver(document).resolve(citation, {.max_errors = max_errors});
  }));
}

py::list chunks(SharedDocument& shared, std::uint64_t max_chars, std::uint64_t overlap, bool main,
                bool as_markdown, const Fields& fields) {
  const ChunkOptions options{max_chars, overlap, {fields}, main, as_markdown};
  return to_python(shared.ask([&](Document& document) { return chunk(document, options); }));
}

py::list changes(SharedDocument& older, SharedDocument& newer) {
  return to_python(
      older.ask_with(newer, [](Document& one, Document& other) { return diff(one, other); }));
}

Audit make_audit(std::string answer, std::string question,
                 std::map<std::string, std::string> sources, bool strict, bool quotes_only,
                 bool lines) {
  return Audit(std::move(answer), {.lines = lines,
                                   .quotes_only = quotes_only,
                                   .strict = strict,
                                   .question = std::move(question),
                                   .sources = std::move(sources),
                                   .pictures = true});
}

void look_in(Audit& audit, SharedDocument& shared) {
  shared.ask([&](Document& document) { audit.look_in(document); });
}

}  // namespace

void bind_document(py::module_& module) {
  py::class_<SharedDocument>(module, "Document")
      .def("name", &name)
      .def("id", &id)
      .def("text", &text)
      .def("main_text", &main_text)
      .def("markdown", &to_markdown)
      .def("parts", &parts)
      .def("part", &part)
      .def("detect", &detect)
      .def("describe", &describe)
      .def("observe", &observe)
      .def("cite_quote", &cite_quote)
      .def("cite_range", &cite_range)
      .def("resolve", &resolve)
      .def("diff", &changes)
      .def("chunks", &chunks);
  py::class_<Audit>(module, "Audit")
      .def(py::init(&make_audit))
      .def("look_in", &look_in)
      .def("verdicts", [](const Audit& audit) { return to_python(audit.verdicts()); })
      .def("summary", [](const Audit& audit) { return to_python(audit.summary()); })
      .def("report", [](const Audit& audit) { return to_python(audit.report()); });
}

}  // namespace verbatim::python
