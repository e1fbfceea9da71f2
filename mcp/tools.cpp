// What a model is told of each tool.
#include "mcp/answers.hpp"

namespace verbatim::mcp {
namespace {

using enum Parameter::Type;

constexpr std::int64_t longest_name = 100'000;

std::vector<Parameter> with_selection(std::vector<Parameter> own) {
  own.push_back(
      {"include", strings,
       "Only names that match one of these .gitignore patterns, such as \"*.pdf\" or \"minutes/\".",
       List(), 0, 1000});
  own.push_back(
      {"exclude", strings, "Leave out names that match one of these patterns.", List(), 0, 1000});
  own.push_back({"formats", strings, "Only these formats, such as \"pdf\", \"docx\" or \"html\".",
                 List(), 0, 100});
  return own;
}

std::vector<Tool> all_tools() {
  const Parameter document{
      "document", string, "The `source` or `documentId` from a result of `search` or `list`.",
      {},         0,      longest_name};
  const Parameter main_only{"mainOnly", boolean,
                            "Leave out navigation, banners, headers and footers.", false};
  return {
      {"search", "Search the documents",
       "Finds the passages that best answer a question. Use it first, whenever the documents may "
       "know something. Ask in the language of the documents, with the words that they would use. "
       "The best passages are whole, and the others are cut at an ellipsis. For more of one, give "
       "its `source` and the start of its `range` to `read`. `page` is that of the words that "
       "matched; a passage that crosses pages marks each.",
       with_selection(
           {{"query", string, "A question, or some words. There are no operators.", {}, 0, 4000},
            {"top", integer, "How many passages to give.", 7, 1, 20},
            {"maxChars", integer, "Give passages whole while all the text stays within this.", 4100,
             1, 30'000},
            {"allWords", boolean,
             "Find only passages with all the words, exactly: for names, codes and \"phrases\".",
             false},
            {"after", string,
             "Only documents dated on or after this day, as 2025-03-01. It leaves out the undated.",
             "", 0, 100},
            {"before", string, "Only documents dated before this day. It leaves out the undated.",
             "", 0, 100},
            {"author", string, "Only documents with an author or sender that has these words.", "",
             0, 1000},
            main_only}),
       R"({"hits": {"type": "array", "description": "The best first. Only a document's first has its title and date.",
             "items": {"type": "object", "properties": {
             "source": {"type": "string"}, "documentId": {"type": "string"},
             "title": {"type": "string"}, "date": {"type": "string"},
             "headings": {"type": "array", "items": {"type": "string"}},
             "page": {"type": "integer"}, "place": {"type": "string"},
             "hidden": {"type": "boolean", "description": "Some of it is in a hidden sheet, row or slide."},
             "recognized": {"type": "boolean", "description": "It was read from a scan by OCR, and may be wrong."},
             "confidence": {"type": "number", "description": "Of its weakest word, from 0 to 1."},
             "doubted": {"type": "array", "description": "The words that OCR was not sure of."},
             "warnings": {"type": "array", "items": {"type": "string"}},
             "tableHeader": {"type": "string", "description": "The names of the columns of its rows."},
             "range": {"type": "object"}, "text": {"type": "string"}, "url": {"type": "string"}}}},
           "unreadable": {"type": "array", "description": "If there is no hit: some documents that have no text."},
           "problems": {"type": "array", "description": "Sources that could not be searched."}})",
       &search_passages},
      {"list", "List the documents",
       "Lists the documents by name, a page at a time. Use it to see what there is, or to find a "
       "document "
       "by its name. To find one by what it says, use `search`. One that is `unreadable` may say "
       "anything: it could not be read.",
       with_selection(
           {{"cursor", string, "The `nextCursor` of the page before.", "", 0, 2 * longest_name},
            {"limit", integer, "How many documents to give.", 50, 1, 200},
            {"unreadableOnly", boolean, "Only those that have no text.", false}}),
       R"({"documents": {"type": "array", "items": {"type": "object", "properties": {
             "source": {"type": "string"}, "documentId": {"type": "string"}, "format": {"type": ["string", "null"]},
             "unreadable": {"type": "string", "description": "It has no text, and so is never searched. A code."},
             "reason": {"type": "string", "description": "Why it is unreadable."},
             "warnings": {"type": "array", "items": {"type": "string"}},
             "byteLength": {"type": "integer"}, "ingestedAt": {"type": "string"}, "url": {"type": "string"}}}},
           "nextCursor": {"type": "string", "description": "Only if there are more."}})",
       &list_documents},
      {"outline",
       "Outline a document",
       "Gives a document's title, length and headings. Use it before reading a long document: the "
       "`start` "
       "of a heading tells `read` where to begin.",
       {document,
        {"deepestLevel", integer, "Leave out headings below this level.", 6, 1, 100},
        {"start", integer,
         "Only headings from this character on: the `nextStart` of the result before.", 0}},
       R"({"source": {"type": "string"}, "documentId": {"type": "string"}, "title": {"type": "string"},
           "warnings": {"type": "array", "items": {"type": "string"}},
           "length": {"type": "integer"}, "url": {"type": "string"},
           "headings": {"type": "array", "items": {"type": "object", "properties": {
             "level": {"type": "integer"}, "text": {"type": "string"}, "start": {"type": "integer"},
             "page": {"type": "integer"}, "place": {"type": "string"}}}},
           "nextStart": {"type": "integer", "description": "Only if there are more."}})",
       &outline_document},
      {"read",
       "Read a document",
       "Gives a stretch of a document as Markdown, with its tables and lists. Use it for the "
       "context of a "
       "hit, or for a section from `outline`. Any passage of it can be quoted as it is. Each page "
       "or slide starts with a mark such as <!-- page 4 -->, and each sheet with its name as a "
       "heading.",
       {document,
        {"start", integer,
         "The character to begin at: from a hit's `range`, a heading, or `nextStart`.", 0},
        {"page", integer, "In place of `start`: the page or slide to begin at, from 1.", 0},
        {"sheet", string, "In place of `start`: the name of the sheet to begin at.", "", 0, 4000},
        {"maxChars", integer, "The most characters of text to give.", 8000, 1, 20'000},
        main_only},
       R"({"source": {"type": "string"}, "documentId": {"type": "string"}, "title": {"type": "string"},
           "warnings": {"type": "array", "items": {"type": "string"}},
           "length": {"type": "integer"}, "url": {"type": "string"}, "range": {"type": "object"},
           "page": {"type": "integer", "description": "Where it starts."}, "pageCount": {"type": "integer"},
           "place": {"type": "string"}, "markdown": {"type": "string"},
           "recognized": {"type": "boolean"}, "doubted": {"type": "array"},
           "nextStart": {"type": "integer", "description": "Only if the document goes on."}})",
       &read_document},
      {"cite",
       "Cite a quote",
       "Ties an exact quote to its place in one document. Use it to get the page, cell or link for "
       "a "
       "quote, and a citation that can be checked later. If `found` is false, the document does "
       "not say "
       "that: `audit` shows what it says instead.",
       {document, {"quote", string, "The words as the document has them.", {}, 0, 5000}},
       R"({"found": {"type": "boolean"}, "truncated": {"type": "boolean"},
           "warnings": {"type": "array", "items": {"type": "string"}},
           "citations": {"type": "array", "items": {"type": "object", "properties": {
             "source": {"type": "string"}, "match": {"type": "string"}, "page": {"type": "integer"},
             "place": {"type": "string"}, "hidden": {"type": "boolean"},
             "recognized": {"type": "boolean"}, "confidence": {"type": "number"}, "doubted": {"type": "array"},
             "headings": {"type": "array", "items": {"type": "string"}},
             "boxes": {"type": "array", "description": "Its lines on the pages: in points, or for a picture in pixels."},
             "url": {"type": "string"}, "target": {"type": "object"}}}}})",
       &cite_quote},
      {"audit",
       "Check an answer",
       "Checks a draft answer against the documents: each quote, sentence and figure, and each "
       "source "
       "that it names, as in (terms.pdf, p. 4). Use it before you answer. `quoted` and `matched` "
       "are "
       "confirmed. `unverified` is in other words than the source's, so compare it with its "
       "evidence "
       "yourself. Every other verdict is a fault to mend.",
       {{"answer", string, "The whole draft, as text or Markdown.", {}, 0, 200'000},
        {"question", string, "What the user asked.", "", 0, 20'000},
        {"documents", strings, "Look only in these, and not in all the documents.", List(), 0,
         longest_name},
        {"sources", string_map, "For each marker such as 1, the name or id of its source.",
         Record(), 0, longest_name},
        {"strict", boolean, "Fail on a claim that is unverified.", false},
        {"quotesOnly", boolean, "Check only the quotes.", false},
        {"lines", boolean, "Take each line for a quote.", false}},
       R"({"outcome": {"enum": ["confirmed", "failed", "unconfirmed"],
             "description": "confirmed: nothing fails, and a part is in the sources."},
           "summary": {"type": "string"},
           "allQuoted": {"type": "boolean", "description": "There are quotes, and all are quoted."},
           "quoteCount": {"type": "integer"}, "truncated": {"type": "boolean"},
           "verdicts": {"type": "array", "description": "Those that need mending come first.",
             "items": {"type": "object", "properties": {
               "kind": {"enum": ["quote", "claim"]},
               "verdict": {"enum": ["quoted", "matched", "unverified", "altered", "not-found", "clipped",
                 "misattributed", "outdated", "unreadable"]},
               "quote": {"type": "string"}, "text": {"type": "string"}, "line": {"type": "integer"},
               "reason": {"type": "string"}, "sentence": {"type": "string"}, "differences": {"type": "array"},
               "figures": {"type": "array"}, "missing": {"type": "array"}, "evidence": {"type": "array"},
               "citation": {"type": "object"}, "nearest": {"type": "object"}}}},
           "problems": {"type": "array", "description": "Sources that could not be read."}})",
       &audit_answer},
  };
}

}  // namespace

const std::vector<Tool>& tools() {
  static const std::vector<Tool> all = all_tools();
  return all;
}

}  // namespace verbatim::mcp
