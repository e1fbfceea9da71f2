#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <verbatim/export.hpp>

namespace verbatim {

// A file that appears whole or not at all: nothing is at the path until commit(). A path that is a
// device or a pipe is written directly. Every function throws an io Error that names the path.
class VERBATIM_API OutputFile {
 public:
  enum class Readers {
    as_usual,  // Those of the file that it replaces, or else whom the umask allows.
    owner,
  };

  explicit OutputFile(const std::string& path, Readers readers = Readers::as_usual);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  void write(std::string_view bytes);
  // Makes the file durable, and puts it in the place of any that was there.
  void commit();

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace verbatim
