// Records and errors, to Python and back. Every function needs the GIL.
#pragma once

#include <pybind11/pybind11.h>

#include <string>
#include <string_view>
#include <vector>
#include <verbatim/batch.hpp>
#include <verbatim/error.hpp>
#include <verbatim/record.hpp>
#include <verbatim/source.hpp>

namespace verbatim::python {

namespace py = pybind11;

// A byte that is not UTF-8, as a file name may hold, becomes a lone surrogate, as in os.fsdecode.
py::str to_python(std::string_view text);
py::dict to_python(const Record& record);
py::list to_python(const std::vector<Record>& records);

// Raises TypeError for what JSON could not hold.
Record record_from(const py::dict& fields);

// Shares the bytes, which cannot change. The source may then go on any thread.
Source source_from(const py::bytes& content, std::string name);

// The library leaves naming the source in hand to its caller.
class SourceError : public Error {
 public:
  SourceError(const Error& error, std::string source) : Error(error), source_(std::move(source)) {}
  [[nodiscard]] const std::string& source() const { return source_; }

 private:
  std::string source_;
};

// Issues a UserWarning for each link that the walk has not followed.
void warn_of_links(const Walk& walk);

// The instance of verbatim.Error that stands for an error.
py::object exception_for(const Error& error, std::string_view source = {});

// Does work on one source while other Python threads run. The work must touch no Python object.
template <class Work>
auto without_gil(const std::string& source, Work work) {
  const py::gil_scoped_release released;
  try {
    return work();
  } catch (const Error& error) {
    throw SourceError(error, source);
  }
}

}  // namespace verbatim::python
