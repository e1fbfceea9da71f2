#include <fmt/format.h>

#include <utility>
#include <verbatim/document.hpp>

#include "document/detection.hpp"
#include "document/reading.hpp"

namespace verbatim {

Document::Document(std::unique_ptr<Reading> reading) : reading_(std::move(reading)) {}
Document::Document(Document&& other) noexcept = default;
Document& Document::operator=(Document&& other) noexcept = default;
Document::~Document() = default;

Reading& reading_of(Document& document) { return *document.reading_; }

const Source& Document::source() const { return reading_->source(); }
const Detection& Document::detection() const { return reading_->detection(); }
const std::vector<Warning>& Document::warnings() const { return reading_->warnings(); }

Record Document::detection_record(bool explain) const {
  const Detection& found = detection();
  Record record{{"source", source().name()},
                {"format", found.format},
                {"mediaType", found.media_type},
                {"detector", found.detector.empty() ? Value() : found.detector}};
  if (found.is_opaque()) record.add("reason", found.reason).add("message", found.message);
  if (explain) {
    record.add("detectors", explain_detection(reading_->decoded().view(), reading_->registry()));
  }
  return record;
}

std::string_view Document::text() { return reading_->text_alone().text; }

std::string Document::main_text() {
  const Rendition& rendition = reading_->render({.main = true});
  const std::string_view whole = rendition.text;
  std::string kept;
  std::size_t end = 0;
  for (const Slice slice : *rendition.main) {
    // What is left out leaves its strongest break behind.
    const std::string_view gap = Slice{std::exchange(end, slice.end), slice.start}.of(whole);
    if (!kept.empty()) {
      kept += gap.find("\n\n") != gap.npos ? "\n\n" : gap.find('\n') != gap.npos ? "\n" : " ";
    }
    kept += slice.of(whole);
  }
  return kept;
}

std::optional<std::string> Document::title() { return reading_->metadata().short_title(); }

Span Document::span_of(Range range, OffsetUnit unit) {
  if (const auto slice = reading_->render().slice_at(range, unit)) return reading_->span_of(*slice);
  throw Error(ErrorKind::usage, "bad-range",
              fmt::format("the range {}:{} is not within the text, or splits a character",
                          range.start, range.end));
}

std::optional<Range> Document::range_of(Span span, OffsetUnit unit) {
  const auto slice = reading_->slice_within(span);
  return slice ? std::optional(reading_->range_of(*slice, unit)) : std::nullopt;
}

std::optional<Error> Document::decline() {
  try {
    reading_->require("text");
    // Unless it is a container, any selector meets the same declines, and this one builds nothing.
    if (reading_->offers("metadata") && !reading_->offers("part")) {
      reading_->metadata();
    } else {
      reading_->text_alone();
    }
    return std::nullopt;
  } catch (const Error& error) {
    if (error.kind() != ErrorKind::decline) throw;
    return error;
  }
}

}  // namespace verbatim
