// Bytes to text. Sources, parts, mail bodies and answers all get their encoding here, from the
// first of these that applies:
//
//   1. A byte order mark.
//   2. Valid UTF-8, whatever a label says, since other encodings hardly ever spell it.
//   3. A label: the one that is given, else that of the media type, else one in the bytes.
//   4. If guessing is allowed: UTF-8 with a little damage, else what ICU's detector says.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "encoding/transcoding.hpp"

namespace verbatim {

// In place of a label, this allows guessing.
constexpr std::string_view guess_encoding = "auto";

// Throws a usage Error unless `option` is empty, "auto" or the label of an encoding.
void check_encoding_option(std::string_view option);

// What is said of some bytes. A label that is not known says nothing.
struct EncodingClues {
  std::string_view given = {};  // A label, or "auto".
  std::string_view of_media_type = {};
  std::function<const Encoding*()> find_declared = {};  // It is called only if it matters.
  std::string_view recorded = {};  // As ReadOptions::recorded_encoding. It overrules all the steps.
  // An adapter says that they are text, so they are never refused, and guessing is allowed.
  bool is_surely_text = false;
};

struct Decoding {
  const Encoding* encoding = nullptr;
  // "bom", "valid-utf8", "option", "media-type", "declared", "mostly-utf8" or "fallback".
  std::string_view reason = {};
  std::optional<Transcoding> transcoding = {};  // None if the bytes are the text already.
  std::vector<Warning> warnings = {};           // Their spans count the bytes.
};

// Nothing if the bytes are not text, or no step applies. `is_utf8` is is_text(bytes), which the
// caller has often needed already.
std::optional<Decoding> decode(std::string_view bytes, bool is_utf8, const EncodingClues& clues);

// Why bytes that are not decoded are no text as they are, and what to try.
struct NotText {
  std::string reason;  // A short, stable name.
  std::string message;
};
NotText why_not_text(std::string_view bytes);

}  // namespace verbatim
