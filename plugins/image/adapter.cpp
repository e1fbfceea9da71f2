#include "image/adapter.hpp"

#include "image/picture.hpp"
#include "pages/given_transcripts.hpp"
#include "pages/write.hpp"

namespace verbatim::image {

Image::Image(const plugin::Source& source, const plugin::Limits& limits)
    : picture_(std::make_unique<Picture>(source, limits)) {}

Image::~Image() = default;

void Image::content(plugin::Content& content) {
  pages::write_document(picture_->document(content), content);
}

void Image::scans(plugin::Items& items) { pages::push_scans(picture_->scans(), items); }

void Image::transcribe(plugin::Items& items) {
  pages::push_transcripts(picture_->document(items), items);
}

void Image::metadata(plugin::Items& items) {
  const auto push = [&](std::string_view name, std::uint64_t value) {
    items.push({"metadata"}, {{"name", name}, {"value", value}});
  };
  push("pages", picture_->scans().size());
  push("width", picture_->first_frame().width);
  push("height", picture_->first_frame().height);
}

void Image::parts(plugin::Items& items) {
  for (const pages::Scan& scan : picture_->scans()) picture_->transcripts().push_part(scan, items);
}

}  // namespace verbatim::image

VERBATIM_PLUGIN(verbatim::image::Image)
