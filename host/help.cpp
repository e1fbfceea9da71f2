#include "help.hpp"

#include <fmt/format.h>

#include "terminal.hpp"

namespace verbatim::cli {

std::string program_help() {
  std::string help =
      "Verbatim keeps documents byte for byte, and every answer names the bytes it came from.\n\n"
      "Usage: verbatim COMMAND [OPTION...]\n\nCommands:\n";
  for (const Command& command : commands()) {
    help += fmt::format("  {:<13}{}\n", command.name, command.summary);
  }
  return help +
         "\nA SOURCE is a file, a folder, - for standard input, or sha256:HEX in the store.\n"
         "'verbatim COMMAND --help' gives its options; 'verbatim --version' gives the version.\n\n"
         "Exit codes: 0 done, 1 not found, 2 usage, 3 declined, 4 cannot read or write,\n"
         "5 stored bytes are damaged, 6 a plugin failed.\n\n"
         "Example:\n  verbatim observe page.html --heading\n";
}

std::string spelling_of(const Option& option) {
  if (option.takes == Option::Takes::nothing) return "--" + option.name;
  const bool is_optional = option.takes == Option::Takes::optional_value;
  return "--" + option.name +
         (is_optional ? "[=" + option.value_name + ']' : ' ' + option.value_name);
}

std::string command_help(const Command& command, const std::vector<OptionGroup>& groups) {
  std::string help =
      fmt::format("Usage: verbatim {}{}{} [OPTION...]\n\n{}.\n", command.name,
                  command.operands.empty() ? "" : " ", command.operands, command.summary);
  if (!command.details.empty()) help += fmt::format("{}\n", command.details);
  for (const auto& [title, options] : groups) {
    if (!options.empty()) help += fmt::format("\n{}:\n", title);
    for (const Option& option : options) {
      const std::string letter = option.letter != 0 ? fmt::format("-{}, ", option.letter) : "";
      help += fmt::format("  {:<23} {}\n", printable(letter + spelling_of(option)),
                          printable(option.help));
    }
  }
  return help + fmt::format("\nExample:\n  {}\n", command.example);
}

}  // namespace verbatim::cli
