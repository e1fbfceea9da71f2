#include "html/answers.hpp"

#include "html/detect.hpp"
#include "html/main/regions.hpp"
#include "mail/adapter.hpp"
#include "mail/flowed.hpp"
#include "plain/text.hpp"

namespace verbatim::mail {

using plugin::Mark;

plugin::Part Mail::declare(std::size_t leaf, plugin::Output& output) const {
  const Leaf& part = message_.leaves[leaf];
  return output.declare(
      {static_cast<std::uint32_t>(leaf + 1), part.name, part.stored, part.bytes, part.encoding});
}

markup::Page Mail::page_of(const plugin::Part& part) const {
  return {part.content, html::dialect_of(part.content), limits_};
}

void Mail::text(plugin::Runs& runs) const {
  for (const auto& [place, content] : message_.sections) {
    runs.mark(Mark::paragraph);
    runs.place(place);
    if (const Body* body = std::get_if<Body>(&content)) {
      push_body(*body, runs);
    } else {
      push_headers(std::get<std::vector<Header>>(content), runs);
    }
  }
  for (const auto& [leaf, file_name] : message_.attachments) {
    runs.warn("attachment",
              "the attachment " + file_name + " (" + message_.leaves[leaf].name +
                  ") is not part of this text; `ingest --unpack` stores it",
              message_.leaves[leaf].stored);
  }
  if (message_.has_lost_parts) {
    runs.warn("missing-part", "a multipart has no part with the boundary that it names", {});
  }
}

void Mail::push_headers(const std::vector<Header>& headers, plugin::Runs& runs) const {
  const auto push = [&](Span span, std::string_view text) {
    const bool is_as_written = markup::collapse_space(markup::slice(source_.bytes, span)) == text;
    source_.is_text&& is_as_written ? runs.verbatim(span) : runs.replacement(span, text);
  };
  for (const Header& header : headers) {
    push(header.name, markup::collapse_space(markup::slice(source_.bytes, header.name)));
    runs.mark(Mark::space);
    push(header.value, header.text);
    runs.mark(Mark::line);
  }
}

void Mail::push_body(const Body& body, plugin::Runs& runs) const {
  const plugin::Part part = declare(body.leaf, runs);
  runs.enter(part);
  if (body.is_html) {
    markup::push_text(page_of(part), runs);
  } else if (body.is_flowed) {
    push_flowed_text(part.content, body.deletes_space, runs);
  } else {
    plain::push_text(part.content, runs);
  }
  runs.enter({});
}

// With no item `main`, all is main: so it is in mail that was sent.
void Mail::of_pages(plugin::Items& items) const {
  for (const Section& section : message_.sections) {
    const Body* body = std::get_if<Body>(&section.content);
    if (body == nullptr || !body->is_html) continue;
    const plugin::Part part = declare(body->leaf, items);
    items.enter(part);
    if (items.selector() != "main") {
      markup::push_items(page_of(part), items);
    } else if (message_.is_saved_page && !body->is_frame) {
      html::push_main(page_of(part), items);
    } else {
      markup::check_limits(page_of(part));
    }
    items.enter({});
  }
}

void Mail::metadata(plugin::Items& items) const {
  const Body* page = message_.is_saved_page && !message_.sections.empty()
                         ? std::get_if<Body>(&message_.sections.front().content)
                         : nullptr;
  const bool has_own = page != nullptr && page->is_html;
  if (has_own) {
    const plugin::Part part = declare(page->leaf, items);
    items.enter(part);
    html::push_metadata(page_of(part), items);
    items.enter({});
  }
  for (const Header& header : message_.facts) {
    // The sender of a saved page is the browser, and its subject is its title again.
    if (has_own && (header.fact == "author" || header.fact == "title")) continue;
    items.push({"metadata", Span{header.name.start, header.value.end}},
               {{"name", header.fact}, {"value", header.text}});
  }
}

void Mail::part(plugin::Items& items) const {
  for (std::size_t index = 0; index < message_.leaves.size(); ++index) {
    const Leaf& leaf = message_.leaves[index];
    if (items.argument().value_or(leaf.name) != leaf.name) continue;
    if (items.argument()) declare(index, items);
    items.push({"part", leaf.stored, true},
               {{"name", leaf.name}, {"byteLength", leaf.bytes.size()}});
  }
}

void Mail::attachment(plugin::Items& items) const {
  for (const auto& [index, file_name] : message_.attachments) {
    const Leaf& leaf = message_.leaves[index];
    items.push({"attachment", leaf.stored, true}, {{"name", file_name},
                                                   {"part", leaf.name},
                                                   {"mediaType", leaf.media_type},
                                                   {"byteLength", leaf.bytes.size()}});
  }
}

}  // namespace verbatim::mail
