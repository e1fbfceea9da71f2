/* An adapter for plain text. A blank line ends a paragraph, and a form feed ends a page. */
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <verbatim/plugin.h>

#define STRING(literal) ((verbatim_string)VERBATIM_STRING(literal))

static bool equals(verbatim_string a, verbatim_string b) {
  return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

/* ---- Detection ---- */

static bool is_named_txt(verbatim_string name) {
  if (name.size < 4) return false;
  for (int i = 0; i < 4; ++i) {
    const char letter = name.data[name.size - 4 + i];
    if (letter != ".txt"[i] && letter != ".TXT"[i]) return false;
  }
  return true;
}

static verbatim_verdict detect(const void* data, const verbatim_source* source,
                               const verbatim_sink* sink) {
  (void)data;
  if (is_named_txt(source->name) || equals(source->media_type, STRING("text/plain"))) {
    return VERBATIM_CLAIM;
  }
  sink->explain(sink, STRING("its name does not end in .txt"));
  return VERBATIM_PASS;
}

/* ---- The document ---- */

struct verbatim_document {
  verbatim_string bytes; /* The engine keeps them until `close`. */
};

static verbatim_status open_document(const verbatim_host* host, const verbatim_source* source,
                                     const verbatim_limits* limits, const verbatim_sink* sink,
                                     verbatim_document** document) {
  (void)host;
  (void)limits; /* Plain text has no nesting, and this adapter builds nothing. */
  *document = malloc(sizeof **document);
  if (*document == NULL) {
    sink->explain(sink, STRING("out of memory"));
    return VERBATIM_FAILED;
  }
  (*document)->bytes = source->bytes;
  return VERBATIM_OK;
}

static void close_document(verbatim_document* document) { free(document); }

/* The part of `within` that ends with its first `delimiter`, or all of it. */
static verbatim_span up_to(verbatim_string bytes, verbatim_span within, char delimiter) {
  if (within.start == within.end) return within;
  const char* found = memchr(bytes.data + within.start, delimiter, within.end - within.start);
  if (found != NULL) within.end = (uint64_t)(found - bytes.data) + 1;
  return within;
}

static verbatim_span page_at(verbatim_string bytes, uint64_t start) {
  return up_to(bytes, (verbatim_span){start, bytes.size}, '\f');
}

/* ---- Text ---- */

static verbatim_status push_page(verbatim_string bytes, verbatim_span page,
                                 const verbatim_sink* sink) {
  const verbatim_run mark = {.span = page, .kind = VERBATIM_RUN_PAGE};
  verbatim_status status = sink->runs(sink, &mark, 1, sizeof mark);
  while (status == VERBATIM_OK && page.start < page.end) {
    /* The engine trims the line. Two hard lines with no text between them make a paragraph. */
    const verbatim_span line = up_to(bytes, page, '\n');
    const verbatim_run runs[] = {{.span = line, .kind = VERBATIM_RUN_VERBATIM},
                                 {.kind = VERBATIM_RUN_HARD_LINE}};
    status = sink->runs(sink, runs, 2, sizeof runs[0]);
    page.start = line.end;
  }
  return status;
}

static verbatim_status push_text(verbatim_string bytes, const verbatim_sink* sink) {
  verbatim_span page = page_at(bytes, 0);
  verbatim_status status = push_page(bytes, page, sink);
  while (status == VERBATIM_OK && page.end < bytes.size) {
    page = page_at(bytes, page.end);
    status = push_page(bytes, page, sink);
  }
  return status;
}

/* ---- Items ---- */

static verbatim_status push_page_item(verbatim_string bytes, verbatim_string digits,
                                      const verbatim_sink* sink) {
  int64_t number = 0;
  for (uint64_t i = 0; i < digits.size; ++i) number = number * 10 + (digits.data[i] - '0');

  verbatim_span page = page_at(bytes, 0);
  for (int64_t at = 1; at < number; ++at) {
    if (page.end == bytes.size) return VERBATIM_OK; /* There is no such page. */
    page = page_at(bytes, page.end);
  }
  const verbatim_field field = {
      .name = STRING("page"), .type = VERBATIM_FIELD_INTEGER, .value.integer = number};
  const verbatim_item item = {.size = sizeof item,
                              .kind = STRING("page"),
                              .span = page,
                              .fields = &field,
                              .field_count = 1,
                              .field_stride = sizeof field};
  return sink->item(sink, &item);
}

static verbatim_status observe(verbatim_document* document, const verbatim_request* request,
                               const verbatim_sink* sink) {
  if (equals(request->selector, STRING("text"))) return push_text(document->bytes, sink);
  return push_page_item(document->bytes, request->argument, sink);
}

/* ---- The descriptor ---- */

static const verbatim_detector detectors[] = {
    {.name = VERBATIM_STRING("name"), .priority = 650, .detect = detect}};

static const verbatim_selector selectors[] = {{.name = VERBATIM_STRING("text")},
                                              {.name = VERBATIM_STRING("page")}};

static const verbatim_plugin plugin = {
    .size = sizeof plugin,
    .abi_version = VERBATIM_ABI_VERSION,
    .id = VERBATIM_STRING("text"),
    .version = VERBATIM_STRING("1.0.0"),
    .text_profile = VERBATIM_STRING("text/1"),
    .media_type = VERBATIM_STRING("text/plain"),
    .representation_type = VERBATIM_STRING("text-pages"),
    .detectors = detectors,
    .detector_count = sizeof detectors / sizeof detectors[0],
    .detector_stride = sizeof detectors[0],
    .selectors = selectors,
    .selector_count = sizeof selectors / sizeof selectors[0],
    .selector_stride = sizeof selectors[0],
    .open = open_document,
    .observe = observe,
    .close = close_document,
};

const verbatim_plugin* verbatim_plugin_entry(uint32_t host_abi_version) {
  return host_abi_version >= VERBATIM_ABI_VERSION ? &plugin : NULL;
}
