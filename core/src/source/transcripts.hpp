// The words that OCR has found in a source. They are not in its bytes, so they travel beside them.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <verbatim/error.hpp>
#include <verbatim/source.hpp>

namespace verbatim {

// The part of page 3 is "transcript/3".
constexpr std::string_view transcript_prefix = "transcript/";
// 0 if it is the name of another part.
std::uint64_t page_of_transcript(std::string_view part);

struct PageTranscript {
  std::string made_by;  // Such as "tesseract 5.3.0 -l eng", or "given: kraken".
  std::string hocr;
};

// What `made_by` starts with, if a user has brought the transcript from another program.
constexpr std::string_view given_prefix = "given";
constexpr bool is_given_by_user(std::string_view made_by) {
  return made_by.starts_with(given_prefix);
}

// By page, from 1.
struct Transcripts {
  std::map<std::uint64_t, PageTranscript> pages;
  std::map<std::uint64_t, Error> failures;  // Why a page has none, where that is known.
};

// The same bytes, which are then read with these transcripts and never by OCR. They are fetched
// only if the source's adapter can use any.
Source with_transcripts(const Source& source, std::function<Transcripts()> fetch);

}  // namespace verbatim
