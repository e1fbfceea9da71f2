// What a page has for OCR to read, and how finely it is to be drawn for that.
#pragma once

#include <span>

#include "pages/document.hpp"
#include "pdf/sight/sight.hpp"

namespace verbatim::pdf {

// `scan` has the page's size.
void note_pictures(const Drawing& drawing, const layout::Page& page, const Sight& sight,
                   pages::Scan& scan);

// Of pages whose large pictures OCR passes over by default. They share one warning, since a deck
// of slides would otherwise crowd out all others.
void warn_of_unread_pictures(std::span<const pages::Scan> scans, pages::Warnings& warnings);

}  // namespace verbatim::pdf
