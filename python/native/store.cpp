#include <atomic>
#include <memory>
#include <optional>
#include <verbatim/audit.hpp>
#include <verbatim/cite.hpp>
#include <verbatim/diff.hpp>
#include <verbatim/store.hpp>

#include "bindings.hpp"
#include "keywords.hpp"
#include "mcp/server.hpp"

namespace verbatim::python {
namespace {

// One opening of a store, for one call at a time, so that an interruption stops only that call.
class Handle {
 public:
  Handle(std::string path, bool create, bool read_only, const Scope& scope)
      : path_(std::move(path)),
        is_scoped_(!scope.is_whole()),
        store_(std::in_place, path_,
               StoreOptions{create, [this] { return is_interrupted(); }, read_only, true, scope}) {}

  [[nodiscard]] const std::string& path() const { return path_; }
  [[nodiscard]] bool is_scoped() const { return is_scoped_; }
  [[nodiscard]] const Store& store() const {
    if (!store_) throw Error(ErrorKind::usage, "usage", "the store is closed");
    return *store_;
  }

  // It keeps the documents that it has read. A handle is always used with the same engine.
  Resolver& resolver(const Engine& engine) {
    return resolver_ ? *resolver_ : resolver_.emplace(engine, store());
  }

  void interrupt() { is_interrupted_ = true; }
  [[nodiscard]] bool is_interrupted() const { return is_interrupted_; }

  // Not left to the destructor: a traceback that is kept would keep the file open.
  void close() {
    resolver_.reset();
    store_.reset();
  }

 private:
  std::string path_;
  bool is_scoped_;
  std::atomic<bool> is_interrupted_ = false;
  std::optional<Store> store_;
  std::optional<Resolver> resolver_;
};

// What a call over many sources gives: the records of the command line, and the failures in them.
struct Batch {
  std::vector<Record> records;
  std::vector<SourceError> failures;

  void fail(const std::string& source, const Error& error) {
    records.push_back(error.record_for(source));
    failures.emplace_back(error, source);
  }

  TakeProblem take_problem() {
    return [this](const std::string& source, const Error& error) { fail(source, error); };
  }

  void add_ingested(Outcome outcome) {
    const std::optional<Error>& problem = outcome.problem;
    if (problem && outcome.status == Outcome::Status::failed) return fail(outcome.source, *problem);
    if (problem && problem->kind() != ErrorKind::decline) {
      failures.emplace_back(*problem, outcome.source);
    }
    records.push_back(std::move(outcome.descriptor));
  }
};

template <class Work>
py::tuple run_batch(Work work) {
  Batch batch;
  without_gil({}, [&] { work(batch); });
  py::list failures;
  for (const SourceError& error : batch.failures) {
    failures.append(exception_for(error, error.source()));
  }
  return py::make_tuple(to_python(batch.records), failures);
}

std::unique_ptr<Handle> open_store(const std::string& path, bool create, bool read_only) {
  return without_gil({},
                     [&] { return std::make_unique<Handle>(path, create, read_only, Scope()); });
}

Scope scope_of(const Selection& selection) { return {selection.include, selection.exclude}; }

std::unique_ptr<Handle> open_scope(const std::string& path, const Selection& selection) {
  return without_gil(
      {}, [&] { return std::make_unique<Handle>(path, false, true, scope_of(selection)); });
}

py::list doubts_about_scope(const std::string& path, const Selection& selection) {
  py::list doubts;
  for (const std::string& doubt :
       without_gil({}, [&] { return mcp::doubts_about(scope_of(selection), path); })) {
    doubts.append(py::bytes(doubt));
  }
  return doubts;
}

Source read_transcript(const std::string& path) {
  return without_gil(path, [&] { return Source::from_file(path); });
}

IngestOptions make_ingest_options(const ReadOptions& read, std::string name, bool index,
                                  std::optional<bool> unpack, Fields fields, unsigned jobs,
                                  bool sync, bool allow_empty,
                                  const std::optional<std::string>& transcript) {
  return {.read = read,
          .name = std::move(name),
          .index = index,
          .unpack = unpack.value_or(false),
          .describe = RecordOptions{std::move(fields)},
          .jobs = jobs,
          .sync = sync,
          .allow_empty = allow_empty,
          .open_containers = unpack.value_or(true),
          .transcript = transcript ? std::optional(read_transcript(*transcript)) : std::nullopt};
}

py::tuple ingest_paths(const Handle& handle, const Engine& engine,
                       const std::vector<std::string>& paths, bool hidden, bool follow_links,
                       const Selection& selection, const IngestOptions& options) {
  Walk walk(paths, {.hidden = hidden,
                    .store = handle.path(),
                    .include = selection.include,
                    .exclude = selection.exclude,
                    .follow_links = follow_links});
  py::tuple result = run_batch([&](Batch& batch) {
    handle.store().ingest(engine, walk, options, [&](Outcome outcome) {
      if (outcome.status != Outcome::Status::left_inside) batch.add_ingested(std::move(outcome));
    });
  });
  warn_of_links(walk);
  return result;
}

py::tuple ingest_bytes(const Handle& handle, const Engine& engine, const py::bytes& content,
                       const IngestOptions& options) {
  const Source source = source_from(content, options.name);
  return run_batch(
      [&](Batch& batch) { batch.add_ingested(handle.store().ingest(engine, source, options)); });
}

py::tuple merge(const Handle& handle, const std::vector<std::string>& paths, unsigned jobs) {
  return run_batch([&](Batch& batch) {
    const auto take = [&](const Outcome& outcome) {
      if (outcome.problem) batch.fail(outcome.source, *outcome.problem);
    };
    for (const std::string& path : paths) {
      try {
        handle.store().merge(Store(path, {.migrate = false}), take, jobs);
      } catch (const Error& error) {
        if (handle.is_interrupted()) throw;
        batch.fail(path, error);
      }
    }
  });
}

py::tuple refresh(const Handle& handle, const Engine& engine,
                  const std::vector<std::string>& references, const ReadOptions& read, bool index,
                  unsigned jobs) {
  return run_batch([&](Batch& batch) {
    handle.store().refresh(
        engine, references, {.read = read, .index = index, .jobs = jobs},
        [&](Record record) { batch.records.push_back(std::move(record)); }, batch.take_problem());
  });
}

py::tuple verify(const Handle& handle, unsigned jobs) {
  return run_batch(
      [&](Batch& batch) { static_cast<void>(handle.store().verify(batch.take_problem(), jobs)); });
}

py::tuple search(const Handle& handle, const Engine& engine, const std::string& query,
                 std::uint64_t top, bool all_versions, const Fields& fields, bool any, bool main,
                 const Selection& selection, const std::string& after, const std::string& before,
                 const std::string& author) {
  const SearchOptions options{.top = top,
                              .all_versions = all_versions,
                              .records = {fields},
                              .any = any,
                              .main = main,
                              .selection = selection,
                              .after = after,
                              .before = before,
                              .author = author};
  return run_batch([&](Batch& batch) {
    for (Record& hit : handle.store().search(engine, query, options, batch.take_problem())) {
      batch.records.push_back(std::move(hit));
    }
  });
}

py::list list(const Handle& handle, const Engine& engine, bool current, bool unreadable,
              const Selection& selection) {
  std::vector<Record> records;
  without_gil({}, [&] {
    handle.store().list(
        {.current = current, .selection = selection, .engine = &engine, .unreadable = unreadable},
        [&](Record record) { records.push_back(std::move(record)); });
  });
  return to_python(records);
}

py::tuple remove(const Handle& handle, const Engine& engine,
                 const std::vector<std::string>& references, bool dry_run) {
  return run_batch([&](Batch& batch) {
    handle.store().remove(
        references, {dry_run, &engine},
        [&](Record record) { batch.records.push_back(std::move(record)); }, batch.take_problem());
  });
}

py::list missing_originals(const Handle& handle) {
  return to_python(without_gil({}, [&] { return handle.store().missing_originals(); }));
}

py::list diff_versions(const Handle& handle, const Engine& engine, const std::string& name) {
  return to_python(without_gil(name, [&] { return diff(engine, handle.store(), name); }));
}

py::bytes respond(const Handle& handle, const Engine& engine, const std::string& line) {
  return without_gil({}, [&] {
    return mcp::response_to({engine, handle.store(), &as_keyword, handle.is_scoped()}, line);
  });
}

std::unique_ptr<SharedDocument> open(const Handle& handle, const Engine& engine,
                                     const std::string& reference, const ReadOptions& options) {
  return without_gil(reference, [&] {
    return std::make_unique<SharedDocument>(handle.store().open(engine, reference, options));
  });
}

py::bytes materialize(const Handle& handle, const std::string& reference) {
  std::string bytes;
  without_gil(reference, [&] {
    handle.store().materialize(reference, [&](std::string_view piece) { bytes += piece; });
  });
  return {bytes};
}

void materialize_to(const Handle& handle, const std::string& reference, const std::string& path) {
  without_gil(reference, [&] { handle.store().materialize(reference, path); });
}

py::dict resolve_in_store(Handle& handle, const Engine& engine, const py::dict& fields,
                          std::optional<std::uint64_t> max_errors, bool latest) {
  const Record citation = record_from(fields);
  return to_python(without_gil({}, [&] {
    return handle.resolver(engine).resolve(citation, {.max_errors = max_errors, .latest = latest});
  }));
}

py::tuple audit(const Handle& handle, const Engine& engine, Audit& check) {
  return run_batch(
      [&](Batch& batch) { check.look_in(engine, handle.store(), batch.take_problem()); });
}

}  // namespace

void bind_store(py::module_& module) {
  py::class_<IngestOptions>(module, "IngestOptions").def(py::init(&make_ingest_options));
  py::class_<Selection>(module, "Selection").def(py::init<Fields, Fields, Fields>());
  module.attr("longest_mcp_request") = mcp::longest_request;
  module.def("doubts_about_scope", &doubts_about_scope);
  py::class_<Handle>(module, "Store")
      .def(py::init(&open_store))
      .def_static("in_scope", &open_scope)
      .def("interrupt", &Handle::interrupt)
      .def("close", &Handle::close, py::call_guard<py::gil_scoped_release>())
      .def("ingest_paths", &ingest_paths)
      .def("ingest_bytes", &ingest_bytes)
      .def("merge", &merge)
      .def("refresh", &refresh)
      .def("verify", &verify)
      .def("search", &search)
      .def("list", &list)
      .def("remove", &remove)
      .def("missing_originals", &missing_originals)
      .def("diff", &diff_versions)
      .def("mcp_response", &respond)
      .def("open", &open)
      .def("materialize", &materialize)
      .def("materialize_to", &materialize_to)
      .def("audit", &audit)
      .def("resolve", &resolve_in_store);
}

}  // namespace verbatim::python
