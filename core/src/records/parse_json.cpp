#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <verbatim/error.hpp>
#include <verbatim/record.hpp>

namespace verbatim {
namespace {

Error bad_json(std::string_view cause) {
  return {ErrorKind::usage, "bad-json", fmt::format("not valid JSON: {}", cause)};
}

Value value_of(const nlohmann::json& json, int depth) {
  if (depth > 64) throw bad_json("it nests more than 64 levels deep");
  if (json.is_object()) {
    Record record;
    for (const auto& field : json.items())
      record.add(field.key(), value_of(field.value(), depth + 1));
    return record;
  }
  if (json.is_array()) {
    List list;
    for (const auto& element : json) list.push_back(value_of(element, depth + 1));
    return list;
  }
  if (json.is_string()) return json.get<std::string>();
  if (json.is_boolean()) return json.get<bool>();
  if (json.is_null()) return nullptr;
  const bool is_huge = json.is_number_unsigned() && json.get<std::uint64_t>() > INT64_MAX;
  return json.is_number_float() || is_huge ? Value(json.get<double>())
                                           : Value(json.get<std::int64_t>());
}

}  // namespace

Value parse_json(std::string_view json) {
  try {
    return value_of(nlohmann::json::parse(json), 0);
  } catch (const nlohmann::json::exception& error) {
    const std::string_view what = error.what();
    throw bad_json(what.substr(what.find("] ") + 2));  // Without the exception's number.
  }
}

}  // namespace verbatim
