#include "support/conformance.hpp"

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace verbatim::test {
namespace {

std::string public_folder() {
  const char* folder = std::getenv("VERBATIM_CONFORMANCE_DIR");
  return folder != nullptr ? folder : "";
}

std::string content_of(const std::string& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path);
  std::ostringstream content;
  content << file.rdbuf();
  return content.str();
}

}  // namespace

bool has_public_data() { return !public_folder().empty(); }

std::string public_data(const std::string& name) {
  return content_of(public_folder() + "/" + name);
}

std::string own_cases(const std::string& name) { return content_of(VERBATIM_CASES_DIR "/" + name); }

}  // namespace verbatim::test
