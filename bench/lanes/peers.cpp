// Each peer does the least that gives an answer: it appends the text that it is handed.
#include <cmark-gfm.h>
#include <expat.h>
#include <gumbo.h>
#include <libxml/HTMLparser.h>
#include <libxml/parserInternals.h>
#include <md4c.h>

#include <memory>

#include "lane.hpp"

namespace verbatim::bench {
namespace {

template <class Handle, class Free>
auto owned(Handle* handle, Free free) {
  return std::unique_ptr<Handle, Free>(handle, free);
}

template <class Byte>
void append_text(void* answer, const Byte* text, int size) {
  static_cast<Answer*>(answer)->text.append(reinterpret_cast<const char*>(text), size);
}

int size_of(const Source& source) { return static_cast<int>(source.size()); }

}  // namespace

void libxml2_text(const Source& source, Answer& answer) {
  const auto parser = owned(htmlNewParserCtxt(), &htmlFreeParserCtxt);
  *parser->sax = {};
  parser->sax->characters = [](void* context, const xmlChar* text, int size) {
    append_text(static_cast<htmlParserCtxtPtr>(context)->_private, text, size);
  };
  parser->sax->cdataBlock = [](void*, const xmlChar*, int) {};  // Scripts and styles.
  parser->_private = &answer;
  htmlCtxtReadMemory(
      parser.get(), source.bytes().data(), size_of(source), nullptr, "UTF-8",
      HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_IGNORE_ENC);
}

void gumbo_tree(const Source& source, Answer& answer) {
  GumboOptions options = kGumboDefaultOptions;
  options.max_errors = 0;
  const auto output =
      owned(gumbo_parse_with_options(&options, source.bytes().data(), source.size()),
            [&](GumboOutput* parsed) { gumbo_destroy_output(&options, parsed); });
  for (std::vector<const GumboNode*> pending{output->root}; !pending.empty();) {
    const GumboNode& node = *pending.back();
    pending.pop_back();
    if (node.type != GUMBO_NODE_ELEMENT && node.type != GUMBO_NODE_TEMPLATE) continue;
    const GumboElement& element = node.v.element;
    if (element.original_tag.length != 0) answer.element_starts.push_back(element.start_pos.offset);
    for (unsigned i = 0; i < element.children.length; ++i) {
      pending.push_back(static_cast<const GumboNode*>(element.children.data[i]));
    }
  }
}

void md4c_text(const Source& source, Answer& answer) {
  MD_PARSER parser{.flags = MD_DIALECT_GITHUB};
  parser.enter_block = parser.leave_block = [](MD_BLOCKTYPE, void*, void*) { return 0; };
  parser.enter_span = parser.leave_span = [](MD_SPANTYPE, void*, void*) { return 0; };
  parser.text = [](MD_TEXTTYPE type, const MD_CHAR* text, MD_SIZE size, void* context) {
    if (type != MD_TEXT_HTML) append_text(context, text, static_cast<int>(size));
    return 0;
  };
  md_parse(source.bytes().data(), static_cast<MD_SIZE>(source.size()), &parser, &answer);
}

// Without its extensions, which would only slow it.
void cmark_gfm_text(const Source& source, Answer& answer) {
  const auto root =
      owned(cmark_parse_document(source.bytes().data(), source.size(), CMARK_OPT_DEFAULT),
            &cmark_node_free);
  const auto walk = owned(cmark_iter_new(root.get()), &cmark_iter_free);
  while (cmark_iter_next(walk.get()) != CMARK_EVENT_DONE) {
    cmark_node* node = cmark_iter_get_node(walk.get());
    const cmark_node_type type = cmark_node_get_type(node);
    if (type == CMARK_NODE_TEXT || type == CMARK_NODE_CODE || type == CMARK_NODE_CODE_BLOCK) {
      answer.text += cmark_node_get_literal(node);
    }
  }
}

void expat_text(const Source& source, Answer& answer) {
  const auto parser = owned(XML_ParserCreate("UTF-8"), &XML_ParserFree);
  XML_SetUserData(parser.get(), &answer);
  XML_SetCharacterDataHandler(parser.get(), &append_text<char>);
  XML_Parse(parser.get(), source.bytes().data(), size_of(source), 1);
}

}  // namespace verbatim::bench
