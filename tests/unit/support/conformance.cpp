// The public folder has these files:
//  - html5lib-tokenizer/*.test: the tokenizer tests of html5lib-tests (MIT).
//  - commonmark.jsonl and gfm.jsonl: the examples of the two specifications (CC BY-SA 4.0), one
//    object a line, with `markdown` and its `html`.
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
