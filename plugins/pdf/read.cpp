#include "pdf/read.hpp"

#include <algorithm>
#include <array>
#include <verbatim/remedy.hpp>

#include "layout/layout.hpp"
#include "layout/word_index.hpp"
#include "pdf/content/annotations.hpp"
#include "pdf/file/attachments.hpp"
#include "pdf/file/navigation.hpp"
#include "pdf/sight/scan.hpp"
#include "pdf/sight/sight.hpp"
#include "pdf/words/lines.hpp"

namespace verbatim::pdf {
namespace {

using layout::Page;
using pages::Document;
using pages::Scan;

constexpr std::size_t most_links = UINT16_MAX;  // Of one page.

constexpr auto ways_of_hiding = std::to_array<std::pair<Fate, std::string_view>>({
    {Fate::switched_off, "in a layer that is switched off"},
    {Fate::clipped, "clipped away"},
    {Fate::unpainted, "invisible"},
    {Fate::camouflaged, "in the colour of its background"},
    {Fate::covered, "painted over"},
    {Fate::under_image, "under a picture"},
});

class Reader {
 public:
  Reader(File& file, const pages::Transcripts& transcripts, plugin::Output& output)
      : file_(file),
        transcripts_(transcripts),
        output_(output),
        objects_(find_pages(file)),
        navigation_(file, objects_),
        tags_(file, document_.laid_out.elements),
        resources_(file, output, document_.warnings) {}

  Document read() && {
    if (objects_.empty()) {
      const bool is_damaged = !file_.damage_to_structure().empty();
      throw plugin::Decline("malformed", is_damaged ? "the PDF is damaged, and no page is left"
                                                    : "the PDF has no pages");
    }
    warn_of_file();
    warn_of(file_.take_damage(), "");
    const std::vector<std::string> labels = page_labels(file_, objects_.size());
    for (const PageObject& object : objects_) {
      Page& page = pages_.emplace_back(
          Page{.label = labels[pages_.size()], .width = object.width, .height = object.height});
      document_.bytes.push_back({.start = file_.stored(object.object).start});
      document_.scans.push_back({.page = static_cast<std::uint32_t>(pages_.size()),
                                 .stored = file_.stored(object.object),
                                 .width = object.width,
                                 .height = object.height});
      read_page(object, page);
    }
    warn_of(file_.damage_to_structure(), "");
    warn_of_unread_pictures(passed_over_, document_.warnings);
    if (!has_known_glyph_ && !first_loss_.empty()) {
      document_.decline.emplace("malformed",
                                "the PDF is damaged, and no text is left: " + first_loss_);
    } else if (letter_count_ == 0 && has_graphics_) {
      document_.decline.emplace("no-text", "its pages are pictures in which OCR finds no words");
    }
    document_.laid_out.outline = navigation_.outline();
    layout::lay_out(document_.laid_out);
    return std::move(document_);
  }

 private:
  void read_page(const PageObject& object, Page& page) {
    const std::string name = "page " + std::to_string(pages_.size());
    if (object.is_missing) {
      has_lost_page_ = true;
      file_.note_missing(name, object.object, file_.stored(file_.catalog()["Pages"]));
      return warn_of(file_.take_damage(), "");
    }
    drawing_.clear();
    Interpreter interpreter(object, resources_, tags_, drawing_);
    interpreter.draw_page();
    const Annotations annotations =
        draw_annotations(object, resources_, tags_, interpreter, drawing_);
    const Sight sight = look_at(drawing_, page, file_);
    has_known_glyph_ = has_known_glyph_ || std::ranges::any_of(drawing_.glyphs, &Glyph::is_known);
    // The program that draws pages for OCR may count them otherwise from here on.
    if (!has_lost_page_) note_pictures(drawing_, page, sight, document_.scans.back());
    add_words(page, sight, annotations.links);
    warn_of(file_.take_damage(), name + ": ");
    warn_of_page(object, sight, annotations);
    resources_.end_page();

    has_graphics_ = has_graphics_ || sight.is_picture;
    letter_count_ += document_.bytes.back().letters.size();
    if (const std::uint64_t limit = file_.limits().nodes; letter_count_ > limit) {
      throw plugin::Decline::over_limit(
          "nodes", "the PDF has more than " + std::to_string(limit) + " glyphs");
    }
  }

  // A transcript takes the place of the text that an earlier OCR has left.
  void add_words(Page& page, const Sight& sight, std::span<const LinkArea> links) {
    const Scan& scan = document_.scans.back();
    const auto transcript = transcripts_.read(scan, output_);
    if (!transcript && sight.is_picture) {
      document_.warnings.add(
          "page-without-text",
          "page " + std::to_string(scan.page) + " is a picture; any text in that needs OCR",
          scan.stored);
    }
    if (!transcript && sight.has_large_picture && scan.kind == Scan::Kind::regions) {
      passed_over_.push_back(scan);
    }
    if (transcript && transcript->word_count() > 0) {
      std::erase_if(drawing_.glyphs, [](const Glyph& glyph) { return glyph.style->is_invisible; });
    }
    add_lines(drawing_, page, document_.bytes.back());
    add_links(links, page);
    if (transcript && pages::add_transcript(*transcript, scan, document_)) has_known_glyph_ = true;
  }

  void add_links(std::span<const LinkArea> links, Page& page) {
    if (links.empty()) return;
    layout::WordIndex index(page.words);
    std::vector<std::uint32_t> found;
    // Of two that overlap, the later lies on top.
    for (std::size_t at = std::min(links.size(), most_links); at-- > 0;) {
      const auto& [annotation, boxes] = links[at];
      std::string href = navigation_.href(annotation);
      if (href.empty()) continue;
      page.links.push_back(std::move(href));
      for (const Rect& box : boxes) {
        file_.charge(index.take(box, found));
        for (const std::uint32_t word : found) {
          page.words[word].link = static_cast<std::uint16_t>(page.links.size());
        }
      }
    }
  }

  void warn_of(const std::vector<Damage>& damage, const std::string& place) {
    for (const auto& [code, message, span] : damage) {
      const bool is_loss = code != unchecked_stream;
      document_.warnings.add(code, is_loss ? place + message : message, span);
      // Many files that had to be repaired have lost nothing.
      if (is_loss && code != "repaired" && first_loss_.empty()) first_loss_ = place + message;
    }
  }

  void warn_of_file() {
    const Object catalog = file_.catalog();
    for (const auto& [name, stream] : attachments_of(file_, objects_)) {
      document_.warnings.add("attachment",
                             "the attachment " + name + " is not part of this text; " +
                                 mention(Remedy::ingest) + " stores it as a source of its own",
                             file_.stored(stream));
    }
    if (!catalog["AcroForm"]["XFA"].is_null()) {
      document_.warnings.add("unread-form", "its XFA form is not read", file_.stored(catalog));
    }
  }

  void warn_of_page(const PageObject& object, const Sight& sight, const Annotations& annotations) {
    const auto warn = [&](std::string_view code, const std::string& what) {
      document_.warnings.add(code, "page " + std::to_string(pages_.size()) + what,
                             file_.stored(object.object));
    };
    for (const auto& [fate, way] : ways_of_hiding) {
      if (sight.has(fate))
        warn("hidden-text", ": text that is " + std::string(way) + " is left out");
    }
    if (annotations.has_hidden_text) warn("hidden-text", ": a hidden field or note is left out");
    if (sight.has(Fate::struck)) warn("struck-text", ": text that is struck out is left out");
    if (annotations.links.size() > most_links) {
      warn("unread-links", " has more than 65,535 links; the rest are only text");
    }
    if (annotations.has_comments) warn("unread-comments", " has comments, which are not read");
  }

  File& file_;
  const pages::Transcripts& transcripts_;
  plugin::Output& output_;
  Document document_;
  std::vector<Page>& pages_ = document_.laid_out.pages;
  std::vector<PageObject> objects_;
  Navigation navigation_;
  Tags tags_;
  Resources resources_;
  Drawing drawing_;
  std::uint64_t letter_count_ = 0;
  bool has_graphics_ = false;
  bool has_known_glyph_ = false;
  bool has_lost_page_ = false;
  std::string first_loss_;
  std::vector<Scan> passed_over_;  // Pages with a large picture and no transcript.
};

}  // namespace

Document read_document(File& file, const pages::Transcripts& transcripts, plugin::Output& output) {
  file.start_answer();
  return Reader(file, transcripts, output).read();
}

}  // namespace verbatim::pdf
