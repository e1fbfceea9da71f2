/* A small adapter in C that gives one of everything: a page, a warning, each type of field.
 *
 * The format is "sampler:" and then any text, in which '&' reads as "and". */
#include <stdlib.h>
#include <string.h>
#include <verbatim/plugin.h>

#define STRING(literal) ((verbatim_string)VERBATIM_STRING(literal))
#define MARKER_SIZE 8

struct verbatim_document {
  const verbatim_source* source;
};

static int has_marker(const verbatim_source* source) {
  return source->bytes.size >= MARKER_SIZE &&
         memcmp(source->bytes.data, "sampler:", MARKER_SIZE) == 0;
}

static verbatim_verdict detect(const void* data, const verbatim_source* source,
                               const verbatim_sink* sink) {
  if (has_marker(source)) return VERBATIM_CLAIM;
  sink->explain(sink, *(const verbatim_string*)data);
  return VERBATIM_PASS;
}

static verbatim_string declared_encoding(const verbatim_source* source) {
  return has_marker(source) ? STRING("koi8-r") : STRING("");
}

static verbatim_status open_document(const verbatim_host* host, const verbatim_source* source,
                                     const verbatim_limits* limits, const verbatim_sink* sink,
                                     verbatim_document** document) {
  if (host->abi_version != VERBATIM_ABI_VERSION ||
      host->get_extension(STRING("no-such-extension")) != NULL) {
    sink->explain(sink, STRING("the host is not what plugin.h promises"));
    return VERBATIM_FAILED;
  }
  if (!has_marker(source)) {
    sink->decline(sink, STRING("malformed"), STRING("it has no marker"), STRING(""));
    return VERBATIM_DECLINED;
  }
  if (source->bytes.size - MARKER_SIZE > limits->string_bytes) {
    sink->decline(sink, STRING("limit-exceeded"), STRING("it is long"), STRING("string-bytes"));
    return VERBATIM_DECLINED;
  }
  *document = malloc(sizeof **document);
  if (*document == NULL) return VERBATIM_FAILED;
  (*document)->source = source;
  return VERBATIM_OK;
}

static void close_document(verbatim_document* document) { free(document); }

static verbatim_status push_text(verbatim_string bytes, const verbatim_sink* sink) {
  const verbatim_run page = {.kind = VERBATIM_RUN_PAGE};
  verbatim_status status = sink->runs(sink, &page, 1, sizeof page);
  for (uint64_t at = MARKER_SIZE; status == VERBATIM_OK && at < bytes.size;) {
    verbatim_run run = {{at, at + 1}, "and", 3, VERBATIM_RUN_REPLACEMENT};
    if (bytes.data[at] != '&') {
      run.kind = VERBATIM_RUN_VERBATIM;
      while (run.span.end < bytes.size && bytes.data[run.span.end] != '&') ++run.span.end;
    }
    status = sink->runs(sink, &run, 1, sizeof run);
    at = run.span.end;
  }
  sink->warn(sink, STRING("marker"), STRING("it is not text"), (verbatim_span){0, MARKER_SIZE});
  return status;
}

static verbatim_status observe(verbatim_document* document, const verbatim_request* request,
                               const verbatim_sink* sink) {
  const verbatim_source* source = document->source;
  if (request->selector.data[0] == 't') return push_text(source->bytes, sink);
  if (request->has_argument && request->argument.size == 0) {
    sink->explain(sink, STRING("WORD is empty"));
    return VERBATIM_BAD_ARGUMENT;
  }
  const verbatim_field fields[] = {
      {STRING("nothing"), VERBATIM_FIELD_NULL, {0}},
      {STRING("isText"), VERBATIM_FIELD_BOOLEAN, {.integer = source->flags & VERBATIM_SOURCE_TEXT}},
      {STRING("minus"), VERBATIM_FIELD_INTEGER, {.integer = -(int64_t)source->byte_length}},
      {STRING("asked"), VERBATIM_FIELD_REAL, {.real = (double)request->field_count + 0.5}},
      {STRING("word"), VERBATIM_FIELD_STRING, {.string = request->argument}},
      {STRING("marker"), VERBATIM_FIELD_SPAN, {.span = {0, MARKER_SIZE}}},
  };
  const verbatim_item item = {sizeof item, 0, STRING("all"),   {0, source->bytes.size},
                              fields,      6, sizeof fields[0]};
  return sink->item(sink, &item);
}

static const verbatim_string reason = VERBATIM_STRING("it does not start with sampler:");
static const verbatim_detector detector = {VERBATIM_STRING("marker"), 950, 0, detect, &reason};
static const verbatim_selector selectors[] = {
    {.name = VERBATIM_STRING("text")},
    {VERBATIM_STRING("sampler-fields"), VERBATIM_STRING("One field of each type"),
     VERBATIM_STRING("WORD"), VERBATIM_ARGUMENT_OPTIONAL},
};

static const verbatim_plugin plugin = {
    .size = sizeof plugin,
    .abi_version = VERBATIM_ABI_VERSION,
    .id = VERBATIM_STRING("sampler"),
    .version = VERBATIM_STRING("1"),
    .text_profile = VERBATIM_STRING("sampler/1"),
    .media_type = VERBATIM_STRING("text/x-sampler"),
    .representation_type = VERBATIM_STRING("sampler"),
    .detectors = &detector,
    .detector_count = 1,
    .detector_stride = sizeof detector,
    .selectors = selectors,
    .selector_count = 2,
    .selector_stride = sizeof selectors[0],
    .open = open_document,
    .observe = observe,
    .close = close_document,
    .declared_encoding = declared_encoding,
};

const verbatim_plugin* verbatim_plugin_entry(uint32_t host_abi_version) {
  return host_abi_version >= VERBATIM_ABI_VERSION ? &plugin : NULL;
}
