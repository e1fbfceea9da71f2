// The pages of a source that are pictures, and which of them OCR is to read.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>
#include <verbatim/engine.hpp>

#include "plugins/item_list.hpp"
#include "source/transcripts.hpp"

namespace verbatim {

// An item of the answer to `scans`: see plugin.h.
struct Scan {
  enum class Picture { none, page, file, icon, regions };

  [[nodiscard]] bool is_file() const {
    return picture == Picture::file || picture == Picture::icon;
  }
  // Of the page as OCR gets it.
  [[nodiscard]] std::uint64_t drawn_pixels() const;

  std::uint64_t page = 0;
  Picture picture = Picture::none;
  double width = 0;
  double height = 0;
  std::uint64_t pixels = 0;
  std::uint64_t side = 0;
  std::vector<std::array<double, 4>> regions = {};
};

std::vector<Scan> scans_in(const ItemList& answer);

// Those that `options` ask for, and that have no transcript, or one of other languages than they
// name.
std::vector<Scan> scans_due(std::span<const Scan> all, const Transcripts& known,
                            const OcrOptions& options);

// As Tesseract takes them: "deu+eng". Throws a usage Error if they are no names of languages.
std::string languages_of(const OcrOptions& options);

// What a transcript says has made it, given the program's own name for itself.
std::string maker_of_transcript(std::string_view program, const OcrOptions& options);

}  // namespace verbatim
