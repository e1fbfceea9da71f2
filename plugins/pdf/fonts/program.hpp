// What an embedded Type 1, CFF or TrueType font says of its own glyphs. No outline is ever loaded.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <unordered_map>

struct FT_FaceRec_;
struct FT_LibraryRec_;

namespace verbatim::pdf {

class FontProgram {
 public:
  // Takes any bytes. A font that FreeType refuses has no glyphs.
  explicit FontProgram(std::string bytes);
  FontProgram(const FontProgram&) = delete;
  FontProgram& operator=(const FontProgram&) = delete;

  // The glyph of a code in the font's own encoding, or 0.
  [[nodiscard]] std::uint32_t glyph_of_code(std::uint8_t code) const;
  [[nodiscard]] std::string name_of(std::uint32_t glyph) const;
  // By the font's Unicode table, or else the glyph's name. Empty if neither tells.
  [[nodiscard]] std::u32string text_of(std::uint32_t glyph) const;
  [[nodiscard]] bool is_true_type() const;

 private:
  struct Closer {
    void operator()(FT_LibraryRec_* library) const;
    void operator()(FT_FaceRec_* face) const;
  };

  std::string bytes_;
  // A library serves one thread at a time, so each font has its own.
  std::unique_ptr<FT_LibraryRec_, Closer> library_;
  std::unique_ptr<FT_FaceRec_, Closer> face_;
  std::unordered_map<std::uint32_t, char32_t> characters_;  // By glyph.
};

}  // namespace verbatim::pdf
