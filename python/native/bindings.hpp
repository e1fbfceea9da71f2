// The parts of verbatim._native. They take their arguments by position, and are declared in
// _native.pyi; defaults, checks and documentation belong to the Python classes around them.
#pragma once

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <mutex>
#include <string>
#include <vector>
#include <verbatim/document.hpp>

#include "conversion.hpp"

namespace verbatim::python {

using Fields = std::vector<std::string>;

// A Document is for one thread at a time, and the GIL does not guard it while the engine works.
class SharedDocument {
 public:
  explicit SharedDocument(Document document) : document_(std::move(document)) {}

  [[nodiscard]] const std::string& name() const { return document_.source().name(); }

  // The lock is never waited for with the GIL, so its holder may take that to look for signals.
  template <class Question>
  auto ask(Question question) {
    return without_gil(name(), [&] {
      const std::lock_guard lock(mutex_);
      return question(document_);
    });
  }

  // The same of two, which may be one.
  template <class Question>
  auto ask_with(SharedDocument& other, Question question) {
    if (&other == this) return ask([&](Document& both) { return question(both, both); });
    return without_gil(other.name(), [&] {
      const std::scoped_lock lock(mutex_, other.mutex_);
      return question(document_, other.document_);
    });
  }

 private:
  std::mutex mutex_;
  Document document_;
};

void bind_document(py::module_& module);
void bind_store(py::module_& module);

}  // namespace verbatim::python
