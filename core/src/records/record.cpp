#include <algorithm>
#include <stdexcept>
#include <verbatim/error.hpp>
#include <verbatim/record.hpp>

namespace verbatim {
namespace {

// Whether the field at `outer` is the one at `inner`, or holds it.
bool contains(std::string_view outer, std::string_view inner) {
  return inner.starts_with(outer) && (inner.size() == outer.size() || inner[outer.size()] == '.');
}

bool is_always_given(std::string_view path) {
  return contains("source", path) || contains("decline", path) || contains("error", path);
}

// Whether all that lies in the field at this path is wanted.
bool wants_whole(const RecordOptions& options, std::string_view path) {
  return is_always_given(path) ||
         std::ranges::any_of(options.fields, [&](const auto& one) { return contains(one, path); });
}

Record select_below(const RecordOptions& options, const Record& record, const std::string& prefix) {
  Record selected;
  for (const auto& [name, value] : record.fields()) {
    const std::string path = prefix + name;
    if (!options.wants(path)) continue;
    const auto* inner = std::get_if<Record>(&value.variant());
    selected.add(name, inner != nullptr ? select_below(options, *inner, path + '.') : value);
  }
  return selected;
}

[[gnu::flatten]] Record interval(std::uint64_t start, std::uint64_t end) {
  Record record;
  record.add("start", start).add("end", end);
  return record;
}

struct NameOf {
  std::string_view name;
  operator std::string() const { return std::string(name); }
};

template <class Interval>
Interval interval_in(const Record& record) {
  return {static_cast<std::uint64_t>(record["start"].integer()),
          static_cast<std::uint64_t>(record["end"].integer())};
}

}  // namespace

Record::Record() = default;
Record::Record(std::initializer_list<Field> fields) : fields_(fields) {}

[[gnu::flatten]] Record& Record::add(std::string_view name, Value value) {
  // Most records have the two fields of a span, or about a dozen.
  if (fields_.size() == fields_.capacity())
    fields_.reserve(fields_.empty() ? 2 : fields_.size() * 2 + 10);
  // In place, since moving a short string costs as much as making it.
  fields_.emplace_back(NameOf{name}, std::move(value));
  return *this;
}

void Record::reserve(std::size_t fields) { fields_.reserve(fields); }

const Value* Record::find(std::string_view name) const {
  for (const Field& field : fields_) {
    if (field.name == name) return &field.value;
  }
  return nullptr;
}

const Value& Record::operator[](std::string_view name) const {
  if (const Value* value = find(name)) return *value;
  throw std::out_of_range("the record has no field '" + std::string(name) + "'");
}

bool Record::operator==(const Record& other) const {
  return std::equal(
      fields_.begin(), fields_.end(), other.fields_.begin(), other.fields_.end(),
      [](const Field& a, const Field& b) { return a.name == b.name && a.value == b.value; });
}

Value::Value(std::nullptr_t) : variant_(nullptr) {}
Value::Value(double number) : variant_(number) {}
Value::Value(const char* text) : variant_(std::string(text)) {}
Value::Value(std::string_view text) : variant_(std::string(text)) {}
Value::Value(std::string text) : variant_(std::move(text)) {}
Value::Value(List list) : variant_(std::move(list)) {}
Value::Value(Record record) : variant_(std::move(record)) {}
Value::Value(Span span) : Value(interval(span.start, span.end)) {}
Value::Value(Range range) : Value(interval(range.start, range.end)) {}

Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other) = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value::~Value() = default;

std::int64_t Value::integer() const { return std::get<std::int64_t>(variant_); }
const std::string& Value::string() const { return std::get<std::string>(variant_); }
const List& Value::list() const { return std::get<List>(variant_); }
const Record& Value::record() const { return std::get<Record>(variant_); }
Span Value::span() const { return interval_in<Span>(record()); }
Range Value::range() const { return interval_in<Range>(record()); }

bool Value::operator==(const Value& other) const { return variant_ == other.variant_; }

bool RecordOptions::wants(std::string_view path) const {
  return fields.empty() || is_always_given(path) ||
         std::any_of(fields.begin(), fields.end(), [&](const std::string& field) {
           return contains(field, path) || contains(path, field);
         });
}

Record RecordOptions::select(Record record) const {
  const auto is_kept_whole = [&](const Field& field) { return wants_whole(*this, field.name); };
  if (fields.empty() || std::ranges::all_of(record.fields(), is_kept_whole)) return record;
  return select_below(*this, record, "");
}

}  // namespace verbatim
