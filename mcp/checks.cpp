// The tools that check what a model wrote: `cite` and `audit`.
#include <fmt/format.h>

#include <algorithm>
#include <verbatim/audit.hpp>
#include <verbatim/cite.hpp>

#include "mcp/answers.hpp"
#include "mcp/results.hpp"

namespace verbatim::mcp {
namespace {

// All that `resolve` needs, and what tells a person where to look.
Record citation_for_model(const Record& citation) {
  Record shown = picked(citation, {"source", "match"});
  copy_location(citation, shown);
  copy_fields(citation,
              {"omitted", "url", "format", "textProfile", "textHash", "encoding", "offsetUnit",
               "parts", "target"},
              shown);
  return with_link(std::move(shown), citation["format"].string());
}

Record evidence_for_model(const Record& evidence) {
  Record shown = picked(evidence, {"source"});
  copy_location(evidence, shown);
  copy_fields(evidence, {"tableHeader", "text"}, shown);
  return shown;
}

Record figure_for_model(const Record& figure) { return picked(figure, {"text", "status"}); }

AuditOptions audit_options_in(const Record& arguments) {
  AuditOptions options{.lines = arguments["lines"] == Value(true),
                       .quotes_only = arguments["quotesOnly"] == Value(true),
                       .strict = arguments["strict"] == Value(true),
                       .question = arguments["question"].string()};
  for (const auto& [marker, name] : arguments["sources"].record().fields())
    options.sources[marker] = name.string();
  return options;
}

// A model needs the words of the evidence and where they are. `cite` gives it a whole citation.
Record verdict_for_model(const Record& verdict) {
  Record shown = picked(
      verdict, {"kind", "verdict", "quote", "text", "line", "reason", "sentence", "differences"});
  if (const Value* citations = verdict.find("citations"))
    shown.add("citation", citation_for_model(citations->list().front().record()));
  if (const Value* nearest = verdict.find("nearest"))
    shown.add("nearest", citation_for_model(nearest->record()));
  const auto add_list = [&](const char* name, Record (*shorten)(const Record&)) {
    List items;
    for (const Value& item : verdict[name].list()) items.emplace_back(shorten(item.record()));
    if (!items.empty()) shown.add(name, std::move(items));
  };
  if (verdict["kind"] != Value("claim")) return shown;
  if (!verdict["missing"].list().empty()) shown.add("missing", verdict["missing"]);
  add_list("figures", &figure_for_model);
  add_list("evidence", &evidence_for_model);
  return shown;
}

}  // namespace

Record cite_quote(const Library& library, const Record& arguments) {
  constexpr std::int64_t most_citations = 10;
  struct Enough {};
  Document document = library.store.open(library.engine, arguments["document"].string());
  Items citations(most_citations);
  try {
    cite(document, arguments["quote"].string(), {}, [&](const Record& citation) {
      Record shown = citation_for_model(citation);
      for (const char* name : {"headings", "boxes"}) {
        if (const Value* value = citation.find(name)) shown.add(name, *value);
      }
      if (!citations.add(shown)) throw Enough{};
    });
  } catch (const Enough&) {  // `truncated` says so.
  }
  return with_warnings({{"found", !citations.list().empty()},
                        {"citations", citations.list()},
                        {"truncated", citations.is_cut()}},
                       library, document.warnings());
}

Record audit_answer(const Library& library, const Record& arguments) {
  constexpr std::int64_t most_quotes = 100;
  constexpr std::int64_t most_claims = 300;
  Audit audit(arguments["answer"].string(), audit_options_in(arguments));
  const Record size = audit.summary();
  if (size["quotes"].integer() > most_quotes || size["claims"].integer() > most_claims) {
    throw bad_argument(
        fmt::format("the answer has more than {} quotes or {} claims; audit it in parts",
                    most_quotes, most_claims));
  }
  Problems problems(library);
  if (arguments["documents"].list().empty())
    audit.look_in(library.engine, library.store, problems.taker());
  for (const Value& name : arguments["documents"].list()) {
    Document document = library.store.open(library.engine, name.string());
    try {
      audit.look_in(document);
    } catch (const Error& error) {
      if (error.kind() != ErrorKind::decline) throw;
      problems.taker()(name.string(), error);
    }
  }
  // Those that need mending come first, so that a cut never hides one.
  std::vector<Record> all = audit.verdicts();
  const auto is_confirmed = [](const Record& one) {
    return one["verdict"] == Value("quoted") || one["verdict"] == Value("matched");
  };
  std::ranges::stable_sort(all, {}, [&](const Record& one) {
    return std::pair(is_confirmed(one), one["verdict"] == Value("unverified"));
  });
  Items verdicts(most_quotes + most_claims);
  for (const Record& verdict : all) verdicts.add(verdict_for_model(verdict));
  const Record summary = audit.summary();
  const std::int64_t quoted =
      std::ranges::count(all, Value("quoted"), [](const Record& one) { return one["verdict"]; });
  return problems.added_to({{"outcome", summary["outcome"]},
                            {"summary", summary["message"]},
                            {"allQuoted", quoted > 0 && quoted == summary["quotes"].integer()},
                            {"quoteCount", summary["quotes"]},
                            {"verdicts", verdicts.list()},
                            {"truncated", verdicts.is_cut()}});
}

}  // namespace verbatim::mcp
