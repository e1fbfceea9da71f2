#include "encoding/decoding.hpp"

#include <fmt/format.h>

#include <verbatim/remedy.hpp>

#include "encoding/detector.hpp"
#include "encoding/evidence.hpp"
#include "text/offset_index.hpp"
#include "text/utf8.hpp"

namespace verbatim {
namespace {

constexpr std::string_view guessed = "fallback";

struct Choice {
  const Encoding* encoding = nullptr;  // Null if there is none.
  std::string_view reason = {};
};

Choice label_in(const EncodingClues& clues) {
  const auto find = clues.is_surely_text ? &find_encoding_of_part : &find_encoding;
  if (const Encoding* given = find(clues.given)) return {given, "option"};
  return {find_encoding(clues.of_media_type), "media-type"};
}

// Its escapes name its character sets.
const Encoding* iso_2022_encoding_of(std::string_view bytes) {
  if (bytes.find("\x1B$)C") != std::string_view::npos) return find_encoding_of_part("iso-2022-kr");
  const bool is_chinese = bytes.find("\x1B$)") != std::string_view::npos;
  return find_encoding_of_part(is_chinese ? "iso-2022-cn" : "iso-2022-jp");
}

// For bytes that are not UTF-8, or have a NUL, and that have no mark and no label of UTF-16.
Choice choose_for_other_bytes(std::string_view bytes, Choice label, const EncodingClues& clues) {
  const bool may_guess = clues.given == guess_encoding || clues.is_surely_text;
  if (!clues.is_surely_text && looks_binary(bytes)) {
    return may_guess ? Choice{detect_wide_encoding(bytes), guessed} : Choice{};
  }
  if (find_invalid_utf8(bytes) == bytes.size()) return {&utf8_encoding(), "valid-utf8"};
  if (label.encoding != nullptr) return label;
  if (const Encoding* declared = clues.find_declared ? clues.find_declared() : nullptr) {
    return {declared, "declared"};
  }
  if (!may_guess) return {};
  if (is_mostly_utf8(bytes)) return {&utf8_encoding(), "mostly-utf8"};
  return {detect_legacy_encoding(bytes), guessed};
}

Choice choose(std::string_view bytes, bool is_utf8, const EncodingClues& clues) {
  if (const Encoding* marked = encoding_of_bom(bytes)) return {marked, "bom"};
  const Choice label = label_in(clues);
  // A line of Greek or Russian in UTF-16 is valid UTF-8 too, with a control for every letter.
  const bool is_wide = label.encoding != nullptr && label.encoding->is_wide();
  if (is_wide && (!is_utf8 || looks_binary(bytes))) return label;
  if (!is_utf8) return choose_for_other_bytes(bytes, label, clues);
  // So is ISO-2022, in which what looks like ASCII is halves of characters.
  const bool is_stateful = label.encoding != nullptr && label.encoding->is_stateful;
  if (is_stateful && is_ascii(bytes)) return label;
  if (label.encoding != &utf8_encoding() && has_iso_2022_escape(bytes)) {
    return clues.is_surely_text ? Choice{iso_2022_encoding_of(bytes), "declared"} : Choice{};
  }
  return {&utf8_encoding(), "valid-utf8"};
}

Warning guess_warning(std::string_view bytes, const Encoding& encoding, bool is_surely_text) {
  std::string message = fmt::format(
      "this is not UTF-8 and names no encoding that is known, so it is read as {}, which is a "
      "guess",
      encoding.name);
  if (!is_surely_text)
    message += fmt::format("; {} names another", mention(Remedy::encoding, "LABEL"));
  const std::size_t first = std::min(find_invalid_utf8(bytes), bytes.find('\0'));
  return {"encoding-guessed", std::move(message), {first, first + 1}};
}

std::string place_of_byte(std::string_view bytes, std::size_t at) {
  return fmt::format("byte {} (line {})", at, LineCounter(bytes).at(at).line);
}

}  // namespace

void check_encoding_option(std::string_view option) {
  if (option.empty() || option == guess_encoding || find_encoding(option) != nullptr) return;
  throw Error(ErrorKind::usage, "usage",
              fmt::format("'{}' is no encoding that can be read: use auto, or a label such as "
                          "windows-1252, utf-16le or shift_jis",
                          option));
}

std::optional<Decoding> decode(std::string_view bytes, bool is_utf8, const EncodingClues& clues) {
  Choice choice = choose(bytes, is_utf8, clues);
  const Encoding* recorded = find_encoding(clues.recorded);
  if (recorded != nullptr && recorded != choice.encoding) choice = {recorded, "option"};
  if (choice.encoding == nullptr && !clues.is_surely_text) return std::nullopt;

  Decoding decoding{choice.encoding, choice.reason};
  if (choice.encoding == nullptr) {
    decoding = {&utf8_encoding(), guessed};
    decoding.warnings.push_back({"undecodable-bytes",
                                 "this is in an encoding that cannot be read, so its text is wrong",
                                 {0, bytes.size()}});
  } else if (choice.reason == guessed) {
    decoding.warnings.push_back(guess_warning(bytes, *choice.encoding, clues.is_surely_text));
  }
  if (is_utf8 && decoding.encoding->is_utf8()) return decoding;

  const Transcoding& transcoding =
      decoding.transcoding.emplace(bytes, *decoding.encoding, decoding.warnings);
  if (transcoding.had_nul() && !clues.is_surely_text && looks_binary(transcoding.text())) {
    return std::nullopt;
  }
  return decoding;
}

NotText why_not_text(std::string_view bytes) {
  const std::string guess = mention(Remedy::encoding, guess_encoding);
  if (has_utf16_bom(bytes)) {
    return {"utf16-bom", "it starts with a UTF-16 byte order mark; try " + guess};
  }
  if (const std::size_t nul = bytes.find('\0'); nul != std::string_view::npos) {
    const std::string advice = looks_binary(bytes)
                                   ? fmt::format("if it is UTF-16, try {} or utf-16be",
                                                 mention(Remedy::encoding, "utf-16le"))
                                   : "if it is, try " + guess;
    return {"nul-byte", fmt::format("it has a NUL at {}, so it is not text; {}",
                                    place_of_byte(bytes, nul), advice)};
  }
  if (const std::size_t invalid = find_invalid_utf8(bytes); invalid < bytes.size()) {
    return {"not-utf8", fmt::format("it is not UTF-8 at {}; if it is text, try {}",
                                    place_of_byte(bytes, invalid), guess)};
  }
  return {"unsupported-encoding",
          "it is in ISO-2022-JP or another ISO-2022 encoding, which cannot be read; convert it "
          "first, as with iconv -f ISO-2022-JP -t UTF-8"};
}

}  // namespace verbatim
