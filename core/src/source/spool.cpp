#include "source/spool.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cstdlib>

#include "source/file_source.hpp"

namespace verbatim {
namespace {

constexpr std::size_t most_in_memory = std::size_t{16} << 20U;
constexpr std::size_t least_written = std::size_t{32} << 10U;

// Not /tmp, which is often kept in memory.
std::string spool_folder() {
  const char* folder = std::getenv("TMPDIR");
  return folder != nullptr && *folder != '\0' ? folder : "/var/tmp";
}

}  // namespace

std::string spooling() { return "cannot be kept in " + spool_folder() + " (set TMPDIR)"; }

File nameless_file() {
  std::string path = spool_folder() + "/verbatim-XXXXXX";
  File file(::mkostemp(path.data(), O_CLOEXEC));
  if (!file) throw system_error(spooling());
  ::unlink(path.c_str());
  return file;
}

void Spool::append(std::string_view bytes) {
  size_ += bytes.size();
  if (memory_.size() + bytes.size() <= (file_ ? least_written : most_in_memory)) {
    memory_ += bytes;
    return;
  }
  write_out();
  write_fully(file_.get(), bytes, spooling());
}

void Spool::write_out() {
  if (!file_) file_ = nameless_file();
  write_fully(file_.get(), std::exchange(memory_, std::string()), spooling());
}

Source Spool::finish(std::string name, const Limits& limits) && {
  if (!file_) return Source::from_bytes(std::move(memory_), std::move(name));
  write_out();
  return source_in_file(std::move(file_), size_, std::move(name), limits);
}

}  // namespace verbatim
