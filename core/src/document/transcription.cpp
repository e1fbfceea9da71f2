// The part of Reading that gets the transcripts of scans: from the store, or else by OCR.
#include "document/reading.hpp"
#include "ocr/recognizer.hpp"
#include "ocr/unread_scans.hpp"
#include "source/state.hpp"

namespace verbatim {

const Transcripts& Reading::transcripts() {
  if (!transcripts_) {
    const auto& fetch = state_of(source_).transcripts;
    transcripts_ = fetch && plugin().has_scans ? fetch() : Transcripts();
  }
  return *transcripts_;
}

SourceView Reading::view_with_transcripts() {
  SourceView view = decoded().view();
  shown_transcripts_.clear();
  for (const auto& [page, transcript] : transcripts().pages) {
    shown_transcripts_.push_back({page, {transcript.hocr.data(), transcript.hocr.size()}});
  }
  if (shown_transcripts_.empty()) return view;
  view.transcripts = shown_transcripts_;
  view.identity = std::make_shared<char>();
  return view;
}

const std::vector<Scan>& Reading::scans() {
  if (!scans_) {
    require_readable();
    std::vector<AdapterWarning> repeated_later;
    scans_ = plugin().has_scans ? scans_in(model().items({"scans"}, repeated_later))
                                : std::vector<Scan>();
  }
  return *scans_;
}

Transcripts Reading::transcripts_in(std::string_view hocr_or_alto) {
  require_readable();
  if (!plugin().has_scans) {
    throw Error(
        ErrorKind::usage, "bad-argument",
        "only a picture or a PDF has transcripts, and the source is read as " + plugin().id);
  }
  std::vector<AdapterWarning> repeated_later;
  const ItemList list = model().items({"transcribe", hocr_or_alto}, repeated_later);
  Transcripts given;
  for (const ItemList::Item& item : list.items) {
    std::string made_by(given_prefix);
    if (const auto system = list.string(item, "system"); !system.empty()) {
      made_by.append(": ").append(system);
    }
    given.pages[list.integer(item, "page").value_or(0)] = {made_by,
                                                           std::string(list.string(item, "hocr"))};
  }
  return given;
}

void Reading::transcribe() {
  if (!plugin().has_scans || is_transcribed_) return;
  if (!state_of(source_).transcripts && options_.ocr.mode != OcrMode::off) {
    const std::vector<Scan> due = scans_due(scans(), {}, options_.ocr);
    if (!due.empty()) {
      // No text has been asked of the model yet, so it can give way to one that has these.
      model_.reset();
      parts_warned_of_ = 0;
      read_by_ocr(decoded().view().bytes, due, options_, transcripts_.emplace());
    }
  }
  for (const auto& [page, failure] : transcripts().failures) {
    if (failure.kind() == ErrorKind::integrity) throw Error(failure);
  }
  model();
  keep(warnings_of_failures(transcripts()));
  is_transcribed_ = true;
}

Error Reading::explained(const Error& error) {
  if (!plugin().has_scans || error.code() != "no-text") return error;
  return why_no_text(error, scans(), transcripts(), options_.ocr.mode);
}

}  // namespace verbatim
