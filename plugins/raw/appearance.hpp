// What a source that nothing reads looks like, and what its user can do about it.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <verbatim/plugin/declaration.hpp>

namespace verbatim::raw {

using namespace std::string_view_literals;

// The engine decodes nothing that has one.
struct Signature {
  std::string_view mark;
  std::size_t offset;  // Of the mark.
  std::string_view name;
  std::string_view advice;
};

constexpr std::string_view needs_ocr = "save it as PNG to have it read by OCR";
constexpr std::string_view needs_image =
    "any text in it needs OCR and the image adapter, which -DVERBATIM_WITH_OCR=ON builds";
constexpr std::string_view needs_pdf = "export it from its program as PDF";
constexpr std::string_view needs_workbook = "open it in LibreOffice, and save it as .xlsx";
constexpr std::string_view needs_transcript = "ingest a transcript or subtitles of it";
constexpr std::string_view has_no_text = "it has no text to read";

constexpr auto signatures = std::to_array<Signature>({
    {"%PDF-", 0, "a PDF file", "the pdf adapter does not take it"},
    {"!BDN", 0, "an Outlook data file (.pst or .ost)",
     "`readpst -o FOLDER FILE`, of the package pst-utils, turns it into mbox files to ingest"},
    {"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1", 0,
     "a compound file that is no document of Word, Excel, PowerPoint or Outlook", needs_pdf},
    {"\xE4\x52\x5C\x7B\x8C\xD8", 0, "a OneNote section", needs_pdf},
    {"\xFFWPC", 0, "a WordPerfect document", needs_pdf},
    {"\x09\0\4\0"sv, 0, "a sheet of Excel 2", needs_workbook},
    {"\x09\2\6\0"sv, 0, "a sheet of Excel 3", needs_workbook},
    {"\x09\4\6\0"sv, 0, "a sheet of Excel 4", needs_workbook},
    {"\xDB\xA5\x2D\0"sv, 0, "a document of Word 2", needs_pdf},
    {"ITSF\3", 0, "a help file of Windows", "unpack it with `7z x FILE`"},
    {"Standard Jet DB", 4, "an Access database", "export its tables as CSV"},
    {"Standard ACE DB", 4, "an Access database", "export its tables as CSV"},
    {"\x78\x9F\x3E\x22", 0, "Outlook's winmail.dat", "unpack it with `tnef FILE`"},
    {"%!PS", 0, "a PostScript file", "`ps2pdf FILE` turns it into PDF"},
    {"\x89PNG\r\n", 0, "a PNG image", needs_image},
    {"\xFF\xD8\xFF", 0, "a JPEG image", needs_image},
    {"GIF87a", 0, "a GIF image", needs_ocr},
    {"GIF89a", 0, "a GIF image", needs_ocr},
    {"II*\0"sv, 0, "a TIFF image", needs_image},
    {"MM\0*"sv, 0, "a TIFF image", needs_image},
    {"WEBPVP8", 8, "a WebP image", needs_ocr},
    {"7z\xBC\xAF\x27\x1C", 0, "a 7z archive", "unpack it with `7z x FILE`"},
    {"Rar!\x1A\x07", 0, "a RAR archive", "unpack it with `unar FILE`"},
    {"\xFD\x37zXZ", 0, "an xz file", "unpack it with `xz -dk FILE`"},
    {"1AY&SY", 4, "a bzip2 file", "unpack it with `bzip2 -dk FILE`"},
    {"SQLite format 3\0"sv, 0, "a SQLite database", "export its tables as CSV"},
    {"PAR1\x15", 0, "a Parquet file", "export it as CSV"},
    {"ftypheic", 4, "a HEIC image", needs_ocr},
    {"ftypisom", 4, "sound or video", needs_transcript},
    {"ftypmp4", 4, "sound or video", needs_transcript},
    {"ftypM4A", 4, "sound or video", needs_transcript},
    {"ftypqt", 4, "sound or video", needs_transcript},
    {"\x1A\x45\xDF\xA3", 0, "sound or video", needs_transcript},
    {"ID3\3", 0, "sound or video", needs_transcript},
    {"ID3\4", 0, "sound or video", needs_transcript},
    {"WAVEfmt ", 8, "sound or video", needs_transcript},
    {"MZ\x90", 0, "a compiled program", has_no_text},
    {"\177ELF", 0, "a compiled program", has_no_text},
    {"wOFF\0"sv, 0, "a font", has_no_text},
    {"wOF2\0"sv, 0, "a font", has_no_text},
});

inline plugin::Verdict detect_signature(const plugin::Source& source) {
  const std::string_view bytes = source.bytes;
  for (const Signature& signature : signatures) {
    if (bytes.size() > signature.offset &&
        bytes.substr(signature.offset).starts_with(signature.mark)) {
      return plugin::Verdict::near_miss("it looks like " + std::string(signature.name) + "; " +
                                        std::string(signature.advice));
    }
  }
  return plugin::Verdict::pass("it has no well-known signature");
}

// A format whose adapter a build may lack, and the signs of its sources in lower case.
struct GatedFormat {
  std::string_view name;
  std::string_view gate;
  std::array<std::string_view, 2> starts;
  std::array<std::string_view, 2> extensions;
};

constexpr GatedFormat pdf{"a PDF file", "VERBATIM_WITH_PDF", {"%pdf-"}, {}};
constexpr GatedFormat office{
    "a ZIP file, as office documents are", "VERBATIM_WITH_OFFICE", {"pk\3\4"}, {}};
constexpr GatedFormat old_office{
    "an RTF or old Office file", "VERBATIM_WITH_OFFICE", {"{\\rtf", "\xD0\xCF\x11\xE0"}, {}};
constexpr GatedFormat outlook{"an Outlook message", "VERBATIM_WITH_MAIL", {}, {".msg"}};
constexpr GatedFormat mail{"mail", "VERBATIM_WITH_MAIL", {"mime-version:"}, {".eml", ".mhtml"}};
constexpr GatedFormat html{
    "HTML", "VERBATIM_WITH_HTML", {"<!doctype html", "<html"}, {".html", ".htm"}};
constexpr GatedFormat markdown{"Markdown", "VERBATIM_WITH_MARKDOWN", {}, {".md", ".markdown"}};

inline bool has_signs_of(const GatedFormat& format, const plugin::Source& source) {
  std::string_view bytes = source.bytes;
  bytes.remove_prefix(std::min(bytes.find_first_not_of("\xEF\xBB\xBF \t\r\n"), bytes.size()));
  const auto is_at_start = [&](std::string_view sign) {
    const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
    return !sign.empty() && std::ranges::equal(bytes.substr(0, sign.size()), sign, {}, lower);
  };
  const std::string extension =
      source.is_text || bytes.starts_with("\xD0\xCF") ? source.extension() : "";
  return std::ranges::any_of(format.starts, is_at_start) ||
         (!extension.empty() && std::ranges::count(format.extensions, extension) != 0);
}

template <const GatedFormat& Format>
plugin::Verdict detect_missing(const plugin::Source& source) {
  const std::string name(Format.name);
  if (!has_signs_of(Format, source)) return plugin::Verdict::pass("it does not look like " + name);
  return plugin::Verdict::near_miss("it looks like " + name +
                                    ", and the adapter for that, which -D" +
                                    std::string(Format.gate) + "=ON builds, is not loaded");
}

}  // namespace verbatim::raw
