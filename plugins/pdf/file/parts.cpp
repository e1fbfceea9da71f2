#include "pdf/file/parts.hpp"

#include <charconv>
#include <string>

#include "pages/scans.hpp"

namespace verbatim::pdf {
namespace {

constexpr std::string_view prefix = "object/";

void push_part(File& file, const Object& stream, plugin::Items& items) {
  const StreamData data = file.read(stream);
  for (const auto& [code, message, span] : file.take_damage()) {
    if (items.argument() && data.soundness == Soundness::corrupt) {
      throw plugin::Decline("malformed", message);
    }
    if (code != unchecked_stream) items.warn(code, message, span);
  }
  if (data.soundness == Soundness::corrupt) return;
  if (items.argument()) declare_part(file, stream, data.bytes, items);
  const std::string name = name_of_part(stream.id());
  items.push({.kind = "part", .span = file.stored(stream), .is_container = true},
             {{"name", std::string_view(name)}, {"byteLength", data.bytes.size()}});
}

}  // namespace

std::string name_of_part(std::uint32_t number) {
  return std::string(prefix) + std::to_string(number);
}

bool is_part(const Object& object) {
  return object.is_stream() && object.id() <= pages::last_own_part;
}

std::uint64_t declare_part(File& file, const Object& stream, std::string_view bytes,
                           plugin::Output& output) {
  if (stream.id() > pages::last_own_part) {
    throw plugin::Decline("malformed", "an object's number is higher than PDF allows");
  }
  return output.declare({stream.id(), name_of_part(stream.id()), file.stored(stream), bytes}).start;
}

void check_part_count(const File& file, std::uint64_t count) {
  if (count <= file.limits().parts) return;
  throw plugin::Decline::over_limit(
      "parts", "the PDF has more than " + std::to_string(file.limits().parts) + " streams");
}

void push_parts(File& file, plugin::Items& items) {
  file.start_answer();
  if (const auto name = items.argument()) {
    std::uint32_t number = 0;
    if (!name->starts_with(prefix)) return;
    std::from_chars(name->data() + prefix.size(), name->data() + name->size(), number);
    const Object stream = file.object(number);
    if (*name == name_of_part(number) && is_part(stream)) push_part(file, stream, items);
    return;
  }
  std::uint64_t count = 0;
  for (const std::uint32_t number : file.object_numbers(File::Which::unpacked)) {
    const Object stream = file.object(number);
    if (!is_part(stream) || stream["Subtype"].name() == "Image") continue;
    check_part_count(file, ++count);
    push_part(file, stream, items);
  }
}

}  // namespace verbatim::pdf
