// The answers of the engine: ordered fields that map one to one onto the command line's JSON.
#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>
#include <verbatim/export.hpp>
#include <verbatim/offsets.hpp>

namespace verbatim {

class Value;
struct Field;
using List = std::vector<Value>;

class VERBATIM_API Record {
 public:
  Record();
  Record(std::initializer_list<Field> fields);

  // Appends a field. The record must not have one of that name yet.
  Record& add(std::string_view name, Value value);

  // Makes room for this many fields, which spares `add` from moving them.
  void reserve(std::size_t fields);

  // The field's value, or null if the record has no such field.
  [[nodiscard]] const Value* find(std::string_view name) const;
  // The field's value. Throws std::out_of_range if the record has no such field.
  const Value& operator[](std::string_view name) const;

  [[nodiscard]] const std::vector<Field>& fields() const { return fields_; }

  bool operator==(const Record& other) const;

 private:
  std::vector<Field> fields_;
};

class VERBATIM_API Value {
 public:
  using Variant =
      std::variant<std::nullptr_t, bool, std::int64_t, double, std::string, List, Record>;

  // Each of these converts implicitly, so that a record can be written as a literal.
  Value(std::nullptr_t = nullptr);
  Value(double number);
  Value(const char* text);
  Value(std::string_view text);
  Value(std::string text);
  Value(List list);
  Value(Record record);
  Value(Span span);    // {"start", "end"}
  Value(Range range);  // {"start", "end"}
  template <std::integral Number>
  Value(Number number)
      : variant_(std::conditional_t<std::same_as<Number, bool>, bool, std::int64_t>(number)) {}
  template <class Content>
  Value(const std::optional<Content>& content) : Value(content ? Value(*content) : Value()) {}

  Value(const Value& other);
  Value(Value&& other) noexcept;
  Value& operator=(const Value& other);
  Value& operator=(Value&& other) noexcept;
  ~Value();

  [[nodiscard]] const Variant& variant() const { return variant_; }
  [[nodiscard]] bool is_null() const { return variant_.index() == 0; }

  // These throw std::bad_variant_access if the value is of another type.
  [[nodiscard]] std::int64_t integer() const;
  [[nodiscard]] const std::string& string() const;
  [[nodiscard]] const List& list() const;
  [[nodiscard]] const Record& record() const;
  [[nodiscard]] Span span() const;
  [[nodiscard]] Range range() const;
  const Value& operator[](std::string_view name) const { return record()[name]; }

  bool operator==(const Value& other) const;

 private:
  Variant variant_;
};

struct Field {
  std::string name;
  Value value;
};

// One line of JSON, without a line end. A byte that is not UTF-8, as a file name may hold, becomes
// U+FFFD, and every control character is escaped.
VERBATIM_API std::string to_json(const Record& record);
VERBATIM_API std::string to_json(const Value& value);
// The same at the end of `out`, for a caller that gathers many.
VERBATIM_API void append_json(const Record& record, std::string& out);

// Fields come in the order of their names. Throws a usage Error that gives the place and the cause.
VERBATIM_API Value parse_json(std::string_view json);

// How records are made.
struct VERBATIM_API RecordOptions {
  // The fields to give, or none for the usual ones. One that is left out is not computed. "a.b"
  // names a field inside a field. `source`, `decline` and `error` are always given.
  std::vector<std::string> fields = {};
  OffsetUnit offset_unit = OffsetUnit::codepoint;

  // Whether any part of the field at this dotted path is to be given.
  [[nodiscard]] bool wants(std::string_view path) const;
  // The record with only the fields that are wanted.
  [[nodiscard]] Record select(Record record) const;
};

}  // namespace verbatim
