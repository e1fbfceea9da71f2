#include "pdf/file/object.hpp"

#include <charconv>

#include "pdf/file/qpdf.hpp"
#include "pdf/unicode.hpp"

namespace verbatim::pdf {

Object::Object(QPDFObjectHandle handle) : object_(handle.getObj()) {}

QPDFObjectHandle Object::handle() const { return {object_}; }

bool Object::is_null() const { return !object_ || handle().isNull(); }
bool Object::is_array() const { return object_ && handle().isArray(); }
bool Object::is_dictionary() const { return object_ && handle().isDictionary(); }
bool Object::is_stream() const { return object_ && handle().isStream(); }
bool Object::is_string() const { return object_ && handle().isString(); }
bool Object::is_number() const { return object_ && handle().isNumber(); }
bool Object::is_true() const { return object_ && handle().isBool() && handle().getBoolValue(); }

std::uint32_t Object::id() const { return object_ ? handle().getObjectID() : 0; }

Object Object::operator[](std::string_view key) const {
  if (!object_) return {};
  QPDFObjectHandle dictionary = handle();
  if (!dictionary.isDictionary()) {
    if (!dictionary.isStream()) return is_missing() ? *this : Object();
    dictionary = dictionary.getDict();
  }
  std::string name = "/";
  name += key;
  return Object(dictionary.getKey(name));
}

std::vector<std::pair<std::string, Object>> Object::entries() const {
  std::vector<std::pair<std::string, Object>> entries;
  if (!is_dictionary()) return entries;
  for (const auto& [key, value] : handle().getDictAsMap()) {
    entries.emplace_back(key.substr(1), Object(value));
  }
  return entries;
}

Object Object::at(std::size_t index) const {
  if (is_missing()) return *this;
  if (!is_array() || index >= static_cast<std::size_t>(handle().getArrayNItems())) return {};
  return Object(handle().getArrayItem(static_cast<int>(index)));
}

std::vector<Object> Object::items() const {
  if (is_null()) return {};
  if (!is_array()) return {*this};
  const std::vector<QPDFObjectHandle> items = handle().getArrayAsVector();
  return {items.begin(), items.end()};
}

double Object::number(double otherwise) const {
  if (!object_) return otherwise;
  QPDFObjectHandle object = handle();
  double value = otherwise;
  if (object.isInteger()) {
    value = static_cast<double>(object.getIntValue());
  } else if (object.isReal()) {
    // qpdf's own conversion follows the locale of the process.
    const std::string digits = object.getRealValue();
    std::from_chars(digits.data() + (digits.starts_with('+') ? 1 : 0),
                    digits.data() + digits.size(), value);
  }
  return std::clamp<double>(value, INT32_MIN, INT32_MAX);
}

std::int32_t Object::integer(std::int32_t otherwise) const {
  return static_cast<std::int32_t>(number(otherwise));
}

std::string Object::name() const {
  return object_ && handle().isName() ? handle().getName().substr(1) : std::string();
}

std::string Object::bytes() const {
  return is_string() ? handle().getStringValue() : std::string();
}

std::string Object::text() const { return decode_text_string(bytes()); }

std::optional<Rect> Object::rect() const {
  if (!at(3).is_number()) return std::nullopt;
  return Rect::between({at(0).number(), at(1).number()}, {at(2).number(), at(3).number()});
}

Matrix Object::matrix() const {
  if (!at(5).is_number()) return {};
  return {at(0).number(), at(1).number(), at(2).number(),
          at(3).number(), at(4).number(), at(5).number()};
}

std::string decode_text_string(const std::string& bytes) {
  if (bytes.empty()) return {};
  std::u32string text = from_utf8(QPDFObjectHandle::newString(bytes).getUTF8Value());
  // Many writers end a string as C does.
  while (!text.empty() && (text.back() == 0 || (bytes.back() == 0 && text.back() == 0xFFFD))) {
    text.pop_back();
  }
  std::erase(text, 0);
  return to_utf8(text);
}

}  // namespace verbatim::pdf
