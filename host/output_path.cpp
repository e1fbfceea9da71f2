#include "output_path.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <verbatim/store.hpp>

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

}  // namespace

void check_output_path(const Arguments& arguments, const std::string& path,
                       const std::vector<std::string>& inputs) {
  if (belongs_to_store(path, store_path(arguments)))
    throw usage_error(path + " belongs to the store: write to another file");
  for (const std::string& input : inputs) {
    if (is_same_file(path, input))
      throw usage_error(path + " is one of the inputs: write to another file");
  }
}

}  // namespace verbatim::cli
