// A command, its options, and the words that it was given.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include <verbatim/error.hpp>

namespace verbatim::cli {

struct Option {
  enum class Takes { nothing, value, values, optional_value };

  std::string name;  // Without its dashes.
  std::string help;
  Takes takes = Takes::nothing;  // `values` may be given again; an optional one needs its `=`.
  std::string value_name = {};
  char letter = 0;
};

struct OptionGroup {
  std::string title;
  std::vector<Option> options;
};

class Arguments {
 public:
  enum class Unknown { refuse, skip };

  // Throws a usage Error.
  Arguments(const std::vector<std::string>& words, const std::vector<OptionGroup>& groups,
            Unknown unknown = Unknown::refuse);

  [[nodiscard]] bool has(const std::string& name) const { return options_.contains(name); }
  // Nothing if the option is not given, or is given without a value.
  [[nodiscard]] std::optional<std::string> value(const std::string& name) const;
  [[nodiscard]] std::vector<std::string> values(const std::string& name) const;
  // Throws a usage Error unless the value is a whole number of at least `least`.
  [[nodiscard]] std::optional<std::uint64_t> number(const std::string& name,
                                                    std::uint64_t least = 0) const;

  // The words that are no options. Throws a usage Error, which says that the command needs `what`,
  // unless their number is within the bounds.
  [[nodiscard]] const std::vector<std::string>& operands(std::string_view what,
                                                         std::size_t least = 1,
                                                         std::size_t most = SIZE_MAX) const;

 private:
  std::map<std::string, std::vector<std::string>> options_;
  std::vector<std::string> operands_;
};

struct Command {
  std::string_view name;
  int rank;                   // Its place in the list of commands.
  std::string_view operands;  // As in "verbatim NAME <operands>".
  std::string_view summary;   // One line.
  std::string_view details;   // More for its own help; may be empty.
  std::string_view example;
  // The words are there for a command whose options depend on the plugins that they choose.
  std::vector<OptionGroup> (*options)(const std::vector<std::string>& words);
  // Returns the exit code. An Error that it throws is printed, and gives the code.
  int (*run)(const Arguments& arguments);
};

// Each command's file has one of these at namespace scope.
struct Registration {
  explicit Registration(const Command& command);
};

// In the order of their ranks.
const std::vector<Command>& commands();

Error usage_error(const std::string& message);

// A whole number, or nothing. A size may end in K, M or G (or KiB, MiB, GiB), for powers of 1024.
std::optional<std::uint64_t> parse_number(std::string_view text);
std::optional<std::uint64_t> parse_size(std::string_view text);

}  // namespace verbatim::cli
