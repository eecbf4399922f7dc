// Checks of a picture, which the tests and the fuzzer share. Each returns NULL, or what is wrong.
#ifndef SNL_TESTS_ORACLE_MARKUP_H
#define SNL_TESTS_ORACLE_MARKUP_H

// It must be UTF-8, with no control character but the line end, and none that XML forbids.
const char *plain_text_fault(const char *text);

// The same, and well-formed XML, with only the few elements and attributes of SVG 1.1 that snl
// needs. Renderers ignore what they do not know, and draw something else.
const char *svg_fault(const char *text);

#endif
