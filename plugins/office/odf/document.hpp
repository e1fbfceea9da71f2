// An OpenDocument package, and the reader of each kind of body that it may have.
#pragma once

#include "office/odf/story.hpp"

namespace verbatim::office::odf {

struct Document {
  [[nodiscard]] StoryWriter writer_of_content(StoryOptions options = {}) const {
    return {flow, Styles(styles, content), options};
  }
  // For headers, footers and master slides.
  [[nodiscard]] StoryWriter writer_of_masters(StoryOptions options = {}) const {
    return {flow, Styles(styles, styles), options};
  }

  // The master page of that name, the first time that it is asked for. Else none.
  Element take_master_page(const std::string& name);

  Flow& flow;
  Element content;  // The roots of content.xml and styles.xml.
  Element styles;
  std::unordered_map<std::string, Element> master_pages;
};

struct RunningText {
  Element story;
  std::string_view kind;  // "header" or "footer"
};

// Those that a master page shows.
std::vector<RunningText> running_texts_of(Element master_page);

std::string author_of(Element comment);

void write_text_document(Document& document, Element body);
void write_spreadsheet(Document& document, Element body);
void write_presentation(Document& document, Element body);

}  // namespace verbatim::office::odf
