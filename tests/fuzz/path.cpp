// Takes the input as a path. Every node that it selects has a path that selects just that node.
#include <stdexcept>

#include "support/invariants.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace verbatim;
  static Document page = test::built_engine().open(Source::from_bytes(
      "<html><body a=1><p>x<a b='2' c>y</a><!--z--><p a=\"\"><a>v</a><a/><b>w</b></i><br>"));
  const RecordOptions fields{{"span", "path"}};
  std::vector<Record> nodes;
  try {
    nodes = page.observe({"html-path", std::string(data, size)}, fields);
  } catch (const Error& error) {
    if (error.kind() != ErrorKind::usage) throw;
  }
  for (const Record& node : nodes) {
    const Value* path = node.find("path");
    if (path != nullptr &&
        page.observe({"html-path", path->string()}, fields) != std::vector{node}) {
      throw std::logic_error("the path of a node does not select it");
    }
  }
  return 0;
}
