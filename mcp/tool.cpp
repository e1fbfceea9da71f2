#include "mcp/tool.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace verbatim::mcp {
namespace {

using Type = Parameter::Type;

constexpr std::size_t most_strings = 100;

Record schema_of(const Parameter& parameter) {
  constexpr std::array names{"string", "integer", "boolean", "array", "object"};
  Record schema{{"type", names[static_cast<std::size_t>(parameter.type)]},
                {"description", parameter.description}};
  if (parameter.type == Type::strings) schema.add("items", Record{{"type", "string"}});
  if (parameter.type == Type::string_map)
    schema.add("additionalProperties", Record{{"type", "string"}});
  if (parameter.type == Type::integer)
    schema.add("minimum", parameter.least).add("maximum", parameter.most);
  if (!parameter.usual.is_null()) schema.add("default", parameter.usual);
  return schema;
}

Value checked(const Parameter& parameter, const Value& given) {
  const auto require = [&](bool holds, const std::string& what) {
    if (!holds) throw bad_argument(fmt::format("`{}` must be {}", parameter.name, what));
  };
  const auto is_string = [&](const Value& value) {
    const auto* text = std::get_if<std::string>(&value.variant());
    return text != nullptr && std::ssize(*text) <= parameter.most;
  };
  if (parameter.type == Type::string) {
    require(is_string(given), fmt::format("a string of at most {} bytes", parameter.most));
  } else if (parameter.type == Type::boolean) {
    require(std::holds_alternative<bool>(given.variant()), "true or false");
  } else if (parameter.type == Type::strings) {
    const auto* list = std::get_if<List>(&given.variant());
    require(
        list != nullptr && list->size() <= most_strings && std::ranges::all_of(*list, is_string),
        "a short list of strings");
  } else if (parameter.type == Type::string_map) {
    const auto* map = std::get_if<Record>(&given.variant());
    require(map != nullptr && map->fields().size() <= most_strings &&
                std::ranges::all_of(map->fields(), is_string, &Field::value),
            "a small object of strings");
  } else {
    // To JSON Schema, 5.0 is an integer too.
    double number = NAN;
    if (const auto* real = std::get_if<double>(&given.variant())) number = *real;
    if (const auto* whole = std::get_if<std::int64_t>(&given.variant())) {
      number = static_cast<double>(*whole);
    }
    require(number == std::floor(number) && number >= static_cast<double>(parameter.least) &&
                number <= static_cast<double>(parameter.most),
            fmt::format("a whole number from {} to {}", parameter.least, parameter.most));
    return static_cast<std::int64_t>(number);
  }
  return given;
}

}  // namespace

Record Tool::declaration() const {
  Record properties;
  List required;
  for (const Parameter& parameter : parameters) {
    properties.add(std::string(parameter.name), schema_of(parameter));
    if (parameter.usual.is_null()) required.emplace_back(parameter.name);
  }
  return {{"name", name},
          {"title", title},
          {"description", description},
          {"inputSchema", Record{{"type", "object"},
                                 {"properties", properties},
                                 {"required", required},
                                 {"additionalProperties", false}}},
          {"outputSchema", Record{{"type", "object"}, {"properties", parse_json(result_schema)}}},
          {"annotations", Record{{"readOnlyHint", true}, {"openWorldHint", false}}}};
}

Record Tool::call(const Library& library, const Record& arguments) const {
  for (const Field& argument : arguments.fields()) {
    if (std::ranges::count(parameters, argument.name, &Parameter::name) != 0) continue;
    throw bad_argument(fmt::format("`{}` is no argument of `{}`", argument.name, name));
  }
  Record complete;
  for (const Parameter& parameter : parameters) {
    const Value* given = arguments.find(parameter.name);
    const bool is_given = given != nullptr && !given->is_null();
    if (!is_given && parameter.usual.is_null())
      throw bad_argument(fmt::format("`{}` is needed", parameter.name));
    complete.add(std::string(parameter.name),
                 is_given ? checked(parameter, *given) : parameter.usual);
  }
  return run(library, complete);
}

std::string shortened(std::string text, std::size_t most_bytes) {
  if (text.size() <= most_bytes) return text;
  while (most_bytes > 0 && (text[most_bytes] & 0xC0) == 0x80) --most_bytes;
  return text.erase(most_bytes) + "\u2026";
}

}  // namespace verbatim::mcp
