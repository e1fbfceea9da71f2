#pragma once

#include <verbatim/source.hpp>

#include "system/file.hpp"

namespace verbatim {

// A file in TMPDIR that goes when it is closed, and the action for errors about it.
File nameless_file();
std::string spooling();

// Collects a source whose length is not known beforehand. Past a few megabytes it moves to a
// nameless file in TMPDIR (else /var/tmp), so a source over the size limit never fills the memory.
class Spool {
 public:
  void append(std::string_view bytes);
  [[nodiscard]] std::uint64_t size() const { return size_; }
  Source finish(std::string name, const Limits& limits) &&;

 private:
  void write_out();

  std::string memory_;
  File file_;
  std::uint64_t size_ = 0;
};

}  // namespace verbatim
