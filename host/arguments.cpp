#include <fmt/format.h>

#include <algorithm>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <charconv>

#include "command.hpp"

namespace verbatim::cli {
namespace {

namespace po = boost::program_options;
using Known = std::map<std::string, const Option*>;

po::options_description describe(const Known& known) {
  po::options_description description;
  for (const auto& [name, option] : known) {
    const std::string names = option->letter != 0 ? name + ',' + option->letter : name;
    if (option->takes == Option::Takes::nothing) {
      description.add_options()(names.c_str(), "");
    } else if (option->takes == Option::Takes::optional_value) {
      description.add_options()(names.c_str(), po::value<std::string>()->implicit_value(""));
    } else {
      description.add_options()(names.c_str(), po::value<std::string>());
    }
  }
  return description;
}

using Word = std::vector<std::string>::const_iterator;

std::string long_name_in(const std::string& word) { return word.substr(2, word.find('=') - 2); }

// Whether this is a long option that takes a value, or is not known. Boost would let an optional
// value swallow the next word, refuse an empty one, and refuse one that looks like an option, as in
// `--find --json`.
bool is_beyond_boost(const std::string& word, const Known& known) {
  if (!word.starts_with("--") || word == "--") return false;
  const auto found = known.find(long_name_in(word));
  return found == known.end() || found->second->takes != Option::Takes::nothing;
}

// Reads such an option, and moves `next` past it and its value.
po::option read_long_option(Word& next, Word end, const Known& known) {
  const std::string& word = *next++;
  po::option option(long_name_in(word), {});
  const auto found = known.find(option.string_key);
  if (found == known.end()) {
    option.unregistered = true;
  } else if (const std::size_t equals = word.find('='); equals != std::string::npos) {
    option.value.push_back(word.substr(equals + 1));
  } else if (found->second->takes != Option::Takes::optional_value) {
    if (next == end) throw usage_error(word + " needs " + found->second->value_name);
    option.value.push_back(*next++);
  }
  return option;
}

// Flags, short options and operands.
std::vector<po::option> read_with_boost(const std::vector<std::string>& words,
                                        const po::options_description& description) try {
  return po::command_line_parser(words)
      .options(description)
      .style(po::command_line_style::unix_style & ~po::command_line_style::allow_guessing)
      .allow_unregistered()
      .run()
      .options;
} catch (const po::error& error) {
  throw usage_error(error.what());
}

std::vector<po::option> parse(const std::vector<std::string>& words, const Known& known) {
  const po::options_description description = describe(known);
  std::vector<po::option> options;
  for (auto next = words.begin(); next != words.end();) {
    auto stop = std::find_if(next, words.end(), [&](const std::string& word) {
      return word == "--" || is_beyond_boost(word, known);
    });
    if (stop != words.end() && *stop == "--") stop = words.end();  // The rest are operands.
    std::ranges::move(read_with_boost({next, stop}, description), std::back_inserter(options));
    next = stop;
    if (next != words.end()) options.push_back(read_long_option(next, words.end(), known));
  }
  return options;
}

}  // namespace

Arguments::Arguments(const std::vector<std::string>& words, const std::vector<OptionGroup>& groups,
                     Unknown unknown) {
  Known known;
  for (const OptionGroup& group : groups) {
    for (const Option& option : group.options) known.emplace(option.name, &option);
  }
  for (const po::option& option : parse(words, known)) {
    if (option.position_key >= 0) {
      operands_.push_back(option.value.front());
    } else if (!option.unregistered) {
      const Option::Takes takes = known.at(option.string_key)->takes;
      if (has(option.string_key) && takes != Option::Takes::values &&
          takes != Option::Takes::nothing) {
        throw usage_error(fmt::format("--{} is given twice", option.string_key));
      }
      std::vector<std::string>& values = options_[option.string_key];
      values.insert(values.end(), option.value.begin(), option.value.end());
    } else if (unknown == Unknown::refuse) {
      const std::string& key = option.string_key;
      if (key == "text-profile") {
        throw Error(ErrorKind::usage, "unknown-option",
                    "--text-profile is gone, since each format has one text; leave it out. Saved "
                    "citations resolve without it");
      }
      throw Error(ErrorKind::usage, "unknown-option",
                  fmt::format("{} is not an option of this command, or of a loaded plugin",
                              key.starts_with('-') ? key : "--" + key));
    }
  }
}

std::vector<std::string> Arguments::values(const std::string& name) const {
  return has(name) ? options_.at(name) : std::vector<std::string>();
}

std::optional<std::string> Arguments::value(const std::string& name) const {
  const std::vector<std::string> all = values(name);
  return all.empty() ? std::nullopt : std::optional(all.back());
}

std::optional<std::uint64_t> Arguments::number(const std::string& name, std::uint64_t least) const {
  const auto text = value(name);
  if (!text) return std::nullopt;
  if (const auto parsed = parse_number(*text); parsed && *parsed >= least) return parsed;
  throw usage_error(
      fmt::format("--{} needs a whole number, {} or more, not '{}'", name, least, *text));
}

const std::vector<std::string>& Arguments::operands(std::string_view what, std::size_t least,
                                                    std::size_t most) const {
  if (operands_.size() < least) throw usage_error(fmt::format("this command needs {}", what));
  if (operands_.size() > most) {
    throw usage_error(fmt::format("'{}' is one word too many", operands_[most]));
  }
  return operands_;
}

std::optional<std::uint64_t> parse_number(std::string_view text) {
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return number;
}

std::optional<std::uint64_t> parse_size(std::string_view text) {
  const std::size_t unit = text.find_first_of("KMG");
  if (unit == std::string_view::npos) return parse_number(text);
  const std::string_view rest = text.substr(unit + 1);
  const std::size_t shift = 10 * (std::string_view("KMG").find(text[unit]) + 1);
  const auto number = parse_number(text.substr(0, unit));
  if (!number || *number > UINT64_MAX >> shift || !(rest.empty() || rest == "iB")) {
    return std::nullopt;
  }
  return *number << shift;
}

}  // namespace verbatim::cli
