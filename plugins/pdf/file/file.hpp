// An open PDF file: its objects, where they are stored, and the data of its streams.
#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>
#include <verbatim/plugin/source.hpp>

#include "pdf/file/damage.hpp"
#include "pdf/file/decode.hpp"
#include "pdf/file/object.hpp"

namespace verbatim::pdf {

class Decryptor;
class Objects;
struct Entry;

class File {
 public:
  // Repairs and decrypts as needed. Declines a file that cannot be opened. `bytes` is borrowed.
  File(std::string_view bytes, const plugin::Limits& limits);
  ~File();

  [[nodiscard]] const plugin::Limits& limits() const { return limits_; }
  [[nodiscard]] Object trailer() const { return trailer_; }
  // Null, as is the trailer, if the file has lost it.
  [[nodiscard]] Object catalog() const { return catalog_; }
  [[nodiscard]] std::string version() const;
  [[nodiscard]] bool is_encrypted() const { return decryptor_ != nullptr; }

  // The numbers of all objects that are not packed in a stream, or else of all, ascending.
  enum class Which { unpacked, all };
  std::vector<std::uint32_t> object_numbers(Which which);
  Object object(std::uint32_t number);

  // The bytes of the source that hold a stream's data, or else an indirect object: the object
  // itself, or the stream that it is packed in. The header, for any other object.
  plugin::Span stored(const Object& object);

  // Whether an image is a JPEG without its end. Poppler draws what there is, and says nothing.
  bool is_cut_jpeg(const Object& image);

  // Decodes a stream, and counts it against the limit `inflated-bytes`. Notes any damage.
  StreamData read(const Object& stream);
  // Counts bytes that are used once more, so that repeating them cannot get around the limit.
  void charge(std::uint64_t bytes);
  // Each answer has the whole limit, so that it does not depend on those before it.
  void start_answer();

  // What has been met in this answer since the last call.
  std::vector<Damage> take_damage() { return std::exchange(damage_, {}); }
  void note(Damage damage) { damage_.push_back(std::move(damage)); }
  // Notes that `what`, such as "a font", is not in the file.
  void note_missing(const std::string& what, const Object& object, plugin::Span reference);
  // Of the table of objects, and of the syntax of all objects that have been read.
  std::vector<Damage> damage_to_structure();

 private:
  bool open_by_table();
  void open_by_search();
  void set_trailer(const Object& trailer);
  std::vector<Entry> unpack(std::uint32_t packing);
  Object last_of_type(std::string_view type);
  bool has_encryption_dictionary();
  StreamData read(Entry& entry);
  void note_soundness(std::uint32_t number, plugin::Span span, Soundness soundness);
  [[nodiscard]] plugin::Span span_of(std::string_view view) const;

  std::string_view bytes_;
  const plugin::Limits& limits_;
  std::unique_ptr<Objects> objects_;
  std::unique_ptr<Decryptor> decryptor_;
  StreamDecoder decoder_;
  std::deque<std::string> unpacked_;  // The data of the object streams.
  Object trailer_;
  Object catalog_;
  bool is_salvaged_ = false;
  std::uint64_t inflated_ = 0;
  std::vector<Damage> damage_;
  std::vector<Damage> damage_of_opening_;
};

}  // namespace verbatim::pdf
