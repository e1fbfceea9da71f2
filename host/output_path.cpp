#include "output_path.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>

#include "options.hpp"

namespace verbatim::cli {
namespace {

bool is_same_file(const std::string& output, const std::string& input) {
  struct stat written {};
  struct stat read {};
  return ::stat(output.c_str(), &written) == 0 && S_ISREG(written.st_mode) &&
         (input == "-" ? ::fstat(STDIN_FILENO, &read) : ::stat(input.c_str(), &read)) == 0 &&
         written.st_dev == read.st_dev && written.st_ino == read.st_ino;
}

std::string real_path(const std::string& path) {
  std::error_code failure;
  return std::filesystem::weakly_canonical(std::filesystem::absolute(path, failure), failure)
      .string();
}

}  // namespace

void check_output_path(const Arguments& arguments, const std::string& path,
                       std::vector<std::string> inputs) {
  const std::string store = real_path(store_path(arguments));
  inputs.push_back(store);
  // SQLite would take a file of such a name for its journal, even if it has none now.
  for (const char* suffix : {"-wal", "-shm", "-journal"}) {
    if (real_path(path) == store + suffix)
      throw usage_error(path + " belongs to the store: write to another file");
    inputs.push_back(store + suffix);
  }
  for (const std::string& input : inputs) {
    if (is_same_file(path, input))
      throw usage_error(path + " is one of the inputs, or the store: write to another file");
  }
}

}  // namespace verbatim::cli
