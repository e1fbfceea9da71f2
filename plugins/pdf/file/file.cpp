#include "pdf/file/file.hpp"

#include <algorithm>

#include "pdf/detect.hpp"
#include "pdf/file/table.hpp"

namespace verbatim::pdf {
namespace {

// Offsets in a stream are kept in 32 bits.
constexpr std::uint64_t longest_stream = UINT32_MAX;

std::string_view body_of(std::string_view bytes) {
  const std::size_t header = header_offset(bytes);
  if (header == std::string_view::npos) {
    throw plugin::Decline("malformed", "it has no %PDF- header");
  }
  return bytes.substr(header);
}

}  // namespace

File::File(std::string_view bytes, const plugin::Limits& limits)
    : bytes_(bytes),
      limits_(limits),
      objects_(std::make_unique<Objects>(body_of(bytes), limits.inflated_bytes)) {
  if (!open_by_table()) open_by_search();
  damage_of_opening_ = take_damage();
  if (catalog_.is_dictionary() || last_of_type("Page").is_dictionary()) return;
  throw plugin::Decline("malformed",
                        "the PDF is damaged beyond repair: " +
                            (damage_of_opening_.empty() ? "neither its catalog nor a page is left"
                                                        : damage_of_opening_.front().message));
}

File::~File() = default;

// ---- Opening ----

bool File::open_by_table() {
  const TableDecoder decode = [&](Entry& entry) -> std::optional<std::string> {
    StreamData data = read(entry);
    if (data.soundness > Soundness::unchecked) return std::nullopt;
    return std::move(data.bytes);
  };
  std::optional<Table> table = read_table(*objects_, decode, limits_.inflated_bytes);
  if (!table) return false;
  objects_->set_table(std::move(table->entries));
  set_trailer(table->trailer);
  std::vector<std::uint32_t> packings;
  for (const Entry& entry : objects_->entries()) {
    if (entry.packing != 0) packings.push_back(entry.packing);
  }
  std::ranges::sort(packings);
  packings.erase(std::unique(packings.begin(), packings.end()), packings.end());
  for (const std::uint32_t packing : packings) {
    for (const Entry& packed : unpack(packing)) {
      Entry* entry = objects_->find(packed.number);
      if (entry != nullptr && entry->packing == packing) *entry = packed;
    }
  }
  catalog_ = trailer_["Root"];
  return catalog_.is_dictionary();
}

void File::open_by_search() {
  is_salvaged_ = true;
  unpacked_.clear();
  objects_->set_decryptor(nullptr);
  decryptor_.reset();
  Salvage found = salvage_objects(*objects_);
  objects_->set_table(found.table.entries);
  set_trailer(found.table.trailer);
  if (trailer_.is_null() && has_encryption_dictionary()) {
    throw plugin::Decline("encrypted", "the PDF is encrypted, and its key is lost with its end");
  }
  // What is packed counts as written where its stream is.
  std::ranges::sort(found.packings);
  std::vector<Entry> entries;
  for (const Entry& entry : found.table.entries) {
    entries.push_back(entry);
    const Entry* newest = objects_->find(entry.number);
    if (newest == nullptr || newest->text.data() != entry.text.data() ||
        !std::ranges::binary_search(found.packings, entry.number)) {
      continue;
    }
    std::ranges::copy(unpack(entry.number), std::back_inserter(entries));
  }
  objects_->set_table(std::move(entries));
  catalog_ = trailer_["Root"];
  if (!catalog_.is_dictionary()) catalog_ = last_of_type("Catalog");
}

void File::set_trailer(const Object& trailer) {
  trailer_ = trailer;
  if (trailer["Encrypt"].is_null() && !trailer["Encrypt"].is_missing()) return;
  decryptor_ = std::make_unique<Decryptor>(objects_->body());
  objects_->set_decryptor(decryptor_.get());
}

// The objects of a corrupt stream become missing.
std::vector<Entry> File::unpack(std::uint32_t packing) {
  const Object stream = object(packing);
  if (!stream.is_stream()) return {};
  const std::string& data = unpacked_.emplace_back(read(stream).bytes);
  charge(std::min<std::uint64_t>(stream["N"].integer(), data.size()) * 2 * sizeof(Entry));
  return packed_entries(stream, data);
}

Object File::last_of_type(std::string_view type) {
  const std::span<const Entry> entries = objects_->entries();
  for (std::size_t at = entries.size(); at-- > 0;) {
    const Object found = object(entries[at].number);
    if (found.is_dictionary() && found["Type"].name() == type) return found;
  }
  return {};
}

bool File::has_encryption_dictionary() {
  return std::ranges::any_of(objects_->entries(), [&](const Entry& entry) {
    const Object found = object(entry.number);
    return found["Filter"].name() == "Standard" && found["U"].is_string();
  });
}

std::vector<Damage> File::damage_to_structure() {
  std::vector<Damage> damage = damage_of_opening_;
  if (is_salvaged_ || objects_->has_used_recovered()) {
    damage.push_back({"repaired", "the file is damaged, so text may be missing", stored(catalog_)});
  }
  // A search has parsed objects that nothing uses. Any loss is told already.
  if (trailer_.is_null()) return damage;
  const std::span<const std::uint32_t> malformed = objects_->malformed();
  for (const std::uint32_t number : std::vector(malformed.begin(), malformed.end())) {
    damage.push_back({"damaged-object",
                      "object " + std::to_string(number) + " is malformed, so text may be missing",
                      stored(object(number))});
  }
  return damage;
}

// ---- Objects ----

std::string File::version() const {
  const std::string_view digits = objects_->body().substr(std::string_view("%PDF-").size(), 8);
  return std::string(digits.substr(0, digits.find_first_not_of("0123456789.")));
}

std::vector<std::uint32_t> File::object_numbers(Which which) {
  std::vector<std::uint32_t> numbers;
  for (const Entry& entry : objects_->entries()) {
    if (entry.text.empty() || entry.number == 0) continue;
    if (which == Which::all || entry.packing == 0) numbers.push_back(entry.number);
  }
  return numbers;
}

Object File::object(std::uint32_t number) { return objects_->object(number); }

plugin::Span File::span_of(std::string_view view) const {
  const auto start = static_cast<std::uint64_t>(view.data() - bytes_.data());
  return {start, start + view.size()};
}

plugin::Span File::stored(const Object& object) {
  constexpr std::string_view keyword = "endobj";
  const plugin::Span header = span_of(objects_->body().substr(0, 5));
  const Entry* entry = objects_->find(object.id());
  if (entry != nullptr && entry->packing != 0) {
    const Object packing = this->object(entry->packing);
    entry = packing.is_stream() ? objects_->find(packing.id()) : nullptr;
  }
  if (entry == nullptr || entry->text.empty()) return header;
  if (entry->stream_data != nullptr) return span_of(objects_->stream_data(*entry));
  const std::string_view nearby = entry->text.substr(0, UINT16_MAX);
  const std::size_t end = nearby.find(keyword);
  return span_of(end == std::string_view::npos ? nearby : nearby.substr(0, end + keyword.size()));
}

// ---- Streams ----

StreamData File::read(const Object& stream) {
  Entry* entry = objects_->find(stream.id());
  return stream.is_stream() && entry != nullptr ? read(*entry) : StreamData();
}

StreamData File::read(Entry& entry) {
  const std::string_view stored = objects_->stream_data(entry);
  const std::optional<std::string> plain =
      decryptor_ ? decryptor_->stream_data(entry.number, entry.generation) : std::nullopt;
  // While it grows, a stream takes twice its size.
  const std::uint64_t room = std::min((limits_.inflated_bytes - inflated_) / 2, longest_stream);
  Decoded decoded{{{}, Soundness::corrupt}};
  if (plain || !decryptor_) {
    decoded = decoder_.decode(objects_->parse(entry), plain ? *plain : stored, room);
  }
  charge(decoded.cost > room && room < longest_stream ? 2 * decoded.cost : decoded.cost);
  if (decoded.cost > room) decoded.data = {{}, Soundness::cut_short};
  note_soundness(entry.number, span_of(stored), decoded.data.soundness);
  return std::move(decoded.data);
}

bool File::is_cut_jpeg(const Object& image) {
  constexpr std::size_t most_padding = 4096;
  if (is_encrypted() || image["Filter"].name() != "DCTDecode") return false;
  const auto [start, end] = stored(image);
  const std::size_t size = std::min<std::size_t>(end - start, most_padding);
  return bytes_.substr(end - size, size).rfind("\xFF\xD9") == std::string_view::npos;
}

void File::note_soundness(std::uint32_t number, plugin::Span span, Soundness soundness) {
  if (soundness == Soundness::whole) return;
  const std::string name = "the stream in object " + std::to_string(number);
  if (soundness == Soundness::unchecked) {
    note({unchecked_stream, "a stream lacks its checksum, so damage would not show, first here",
          span});
  } else if (soundness == Soundness::cut_short) {
    note({"damaged-stream", name + " could not be decoded to its end", span});
  } else {
    note({"damaged-stream", name + " is corrupt, so none of it is read", span});
  }
}

void File::note_missing(const std::string& what, const Object& object, plugin::Span reference) {
  const std::string number =
      object.id() == 0 ? "" : " (object " + std::to_string(object.id()) + ')';
  note({"missing-part", what + number + " is not in the file", reference});
}

void File::start_answer() {
  inflated_ = 0;
  damage_.clear();
}

void File::charge(std::uint64_t bytes) {
  if (bytes > limits_.inflated_bytes - inflated_) {
    throw plugin::Decline::over_limit(
        "inflated-bytes",
        "the PDF's streams take more than " + std::to_string(limits_.inflated_bytes) + " bytes");
  }
  inflated_ += bytes;
}

}  // namespace verbatim::pdf
