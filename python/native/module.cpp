// The module itself, with the engine and the sources that it reads.
#include <unistd.h>

#include <chrono>
#include <map>
#include <memory>
#include <optional>
#include <verbatim/batch.hpp>
#include <verbatim/engine.hpp>

#include "bindings.hpp"

namespace verbatim::python {
namespace {

// NOLINTNEXTLINE(performance-unnecessary-value-param): pybind11 sets the signature.
void translate(std::exception_ptr thrown) {
  const auto raise = [](const py::object& exception) {
    py::set_error(py::type::handle_of(exception), exception);
  };
  try {
    if (thrown) std::rethrow_exception(thrown);
  } catch (const SourceError& error) {
    raise(exception_for(error, error.source()));
  } catch (const Error& error) {
    raise(exception_for(error));
  }
}

// Lets Ctrl-C end OCR. Python runs the handlers of signals only on its main thread.
void raise_pending_signal() {
  if (gettid() != getpid()) return;
  const py::gil_scoped_acquire acquired;
  if (PyErr_CheckSignals() != 0) throw py::error_already_set();
}

ReadOptions make_read_options(std::string format, std::string encoding, std::string media_type,
                              const std::map<std::string, std::uint64_t>& limits,
                              std::string base_url, std::string fallback, const std::string& ocr,
                              std::string ocr_languages) {
  ReadOptions options{.format = std::move(format),
                      .encoding = std::move(encoding),
                      .media_type = std::move(media_type),
                      .base_url = std::move(base_url),
                      .fallback = std::move(fallback),
                      .ocr = {ocr_mode_named(ocr), std::move(ocr_languages)}};
  options.ocr.check_interruption = &raise_pending_signal;
  for (const auto& [name, value] : limits) options.limits.set(name, value);
  return options;
}

Engine make_engine(std::optional<std::vector<std::string>> plugins,
                   std::vector<std::string> plugin_dirs, bool isolate,
                   std::optional<std::uint64_t> timeout_milliseconds) {
  EngineOptions options{std::move(plugins), std::move(plugin_dirs)};
  if (isolate) {
    Isolation& isolation = options.isolation.emplace();
    if (timeout_milliseconds) isolation.timeout = std::chrono::milliseconds(*timeout_milliseconds);
  }
  const py::gil_scoped_release released;
  return Engine(options);
}

py::list plugin_ids(const Engine& engine) {
  py::list ids;
  for (const PluginInfo& plugin : engine.plugins()) ids.append(to_python(plugin.id));
  return ids;
}

py::list plugin_problems(const Engine& engine) {
  py::list problems;
  for (const auto& [path, cause] : engine.problems()) {
    problems.append(py::make_tuple(to_python(path), to_python(cause)));
  }
  return problems;
}

std::unique_ptr<SharedDocument> open_file(const Engine& engine, const std::string& path,
                                          const std::string& name, const ReadOptions& options) {
  return without_gil(path, [&] {
    const Source source = Source::from_file(path, options.limits).renamed(name);
    return std::make_unique<SharedDocument>(engine.open(source, options));
  });
}

std::unique_ptr<SharedDocument> open_bytes(const Engine& engine, const py::bytes& content,
                                           const std::string& name, const ReadOptions& options) {
  const Source source = source_from(content, name);
  return without_gil(
      name, [&] { return std::make_unique<SharedDocument>(engine.open(source, options)); });
}

// What an ingest of these paths would meet: each name, with the reason if it cannot be read.
py::list walk(const std::vector<std::string>& paths, bool hidden, bool follow_links) {
  py::list found;
  Walk walk(paths, {.hidden = hidden, .follow_links = follow_links});
  while (const std::optional<Input> input = without_gil({}, [&] { return walk.next(); })) {
    if (PyErr_CheckSignals() != 0) throw py::error_already_set();
    const py::object error = input->error ? exception_for(*input->error, input->name) : py::none();
    found.append(py::make_tuple(py::bytes(input->name), error));
  }
  warn_of_links(walk);
  return found;
}

void bind_engine(py::module_& module) {
  py::class_<ReadOptions>(module, "ReadOptions").def(py::init(&make_read_options));
  py::class_<Engine>(module, "Engine")
      .def(py::init(&make_engine))
      .def("plugin_ids", &plugin_ids)
      .def("plugin_problems", &plugin_problems)
      .def("open_file", &open_file)
      .def("open_bytes", &open_bytes);
  module.def("walk", &walk);
  module.def("version", &version);
}

}  // namespace
}  // namespace verbatim::python

PYBIND11_MODULE(_native, module) {
  pybind11::register_local_exception_translator(&verbatim::python::translate);
  verbatim::python::bind_engine(module);
  verbatim::python::bind_document(module);
  verbatim::python::bind_store(module);
}
