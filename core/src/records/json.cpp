#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <verbatim/error.hpp>
#include <verbatim/record.hpp>

namespace verbatim {
namespace {

using Json = nlohmann::ordered_json;

Json json_of(const Value& value);

Json json_of(const Record& record) {
  Json::object_t object;
  object.reserve(record.fields().size());
  for (const auto& [name, value] : record.fields()) object.emplace_back(name, json_of(value));
  return object;
}

Json json_of(const List& list) {
  Json::array_t array;
  array.reserve(list.size());
  for (const Value& value : list) array.push_back(json_of(value));
  return array;
}

Json json_of(const Value& value) {
  return std::visit(
      []<class Content>(const Content& content) -> Json {
        if constexpr (std::is_same_v<Content, List> || std::is_same_v<Content, Record>) {
          return json_of(content);
        } else {
          return content;
        }
      },
      value.variant());
}

// JSON allows DEL and the C1 controls unescaped, but a terminal may obey them.
std::string escape_other_controls(std::string json) {
  std::string escaped;
  std::size_t copied = 0;
  for (std::size_t at = 0; at < json.size(); ++at) {
    const auto byte = static_cast<unsigned char>(json[at]);
    const bool is_c1 = byte == 0xC2 && static_cast<unsigned char>(json[at + 1]) < 0xA0;
    if (byte != 0x7F && !is_c1) continue;
    escaped.append(json, copied, at - copied);
    at += is_c1 ? 1 : 0;
    escaped += fmt::format("\\u{:04x}", static_cast<unsigned char>(json[at]));
    copied = at + 1;
  }
  return copied == 0 ? std::move(json) : std::move(escaped.append(json, copied));
}

std::string dump(const Json& json) {
  return escape_other_controls(json.dump(-1, ' ', false, Json::error_handler_t::replace));
}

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

std::string to_json(const Record& record) { return dump(json_of(record)); }
std::string to_json(const Value& value) { return dump(json_of(value)); }

Value parse_json(std::string_view json) {
  try {
    return value_of(nlohmann::json::parse(json), 0);
  } catch (const nlohmann::json::exception& error) {
    const std::string_view what = error.what();
    throw bad_json(what.substr(what.find("] ") + 2));  // Without the exception's number.
  }
}

}  // namespace verbatim
