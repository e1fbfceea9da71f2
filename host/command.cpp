#include "command.hpp"

#include <algorithm>

namespace verbatim::cli {
namespace {

std::vector<Command>& registered() {
  static std::vector<Command> all;
  return all;
}

}  // namespace

Registration::Registration(const Command& command) {
  std::vector<Command>& all = registered();
  all.insert(std::find_if(all.begin(), all.end(),
                          [&](const Command& other) { return other.rank > command.rank; }),
             command);
}

const std::vector<Command>& commands() { return registered(); }

Error usage_error(const std::string& message) { return {ErrorKind::usage, "usage", message}; }

}  // namespace verbatim::cli
