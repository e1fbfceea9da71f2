#include "support/conformance.hpp"

#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace verbatim::test {

std::optional<std::string> conformance_file(const std::string& name) {
  const char* folder = std::getenv("VERBATIM_CONFORMANCE_DIR");
  if (folder == nullptr || *folder == '\0') {
    std::printf("skipped: %s, since VERBATIM_CONFORMANCE_DIR is not set\n", name.c_str());
    return std::nullopt;
  }
  const std::string path = folder + ("/" + name);
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path);
  std::ostringstream content;
  content << file.rdbuf();
  return content.str();
}

}  // namespace verbatim::test
