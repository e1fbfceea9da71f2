#include "pdf/adapter.hpp"

#include "pages/given_transcripts.hpp"
#include "pages/write.hpp"
#include "pdf/file/attachments.hpp"
#include "pdf/file/file.hpp"
#include "pdf/file/metadata.hpp"
#include "pdf/file/pages.hpp"
#include "pdf/file/parts.hpp"
#include "pdf/read.hpp"

namespace verbatim::pdf {

Pdf::Pdf(const plugin::Source& source, const plugin::Limits& limits)
    : file_(std::make_unique<File>(source.bytes, limits)),
      transcripts_(std::make_unique<pages::Transcripts>(source)) {}

Pdf::~Pdf() = default;

const pages::Document& Pdf::document(plugin::Output& output) {
  if (!document_) {
    document_ = std::make_unique<pages::Document>(read_document(*file_, *transcripts_, output));
  }
  return *document_;
}

void Pdf::content(plugin::Content& content) { pages::write_document(document(content), content); }

void Pdf::scans(plugin::Items& items) { pages::push_scans(document(items).scans, items); }

void Pdf::transcribe(plugin::Items& items) { pages::push_transcripts(document(items), items); }

void Pdf::metadata(plugin::Items& items) { push_metadata(*file_, items); }

void Pdf::parts(plugin::Items& items) {
  push_parts(*file_, items);
  if (transcripts_->is_empty()) return;
  std::uint32_t number = 0;
  for (const PageObject& page : find_pages(*file_)) {
    transcripts_->push_part({.page = ++number, .stored = file_->stored(page.object)}, items);
  }
}

void Pdf::attachments(plugin::Items& items) { push_attachments(*file_, items); }

}  // namespace verbatim::pdf

VERBATIM_PLUGIN(verbatim::pdf::Pdf)
