import pytest

from migrate.yamltext.errors import LimitError, YamlError
from migrate.yamltext.limits import MAX_DEPTH
from migrate.yamltext.parse import parse
from migrate.yamltext.placeholders import Unknown
from migrate.yamltext.stream import split_documents


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("on", True),
        ("n", False),
        ("'on'", "on"),
        ("0644", 420),
        ("1e3", 1000.0),
        ("2020-01-01", "2020-01-01"),
        ("=", "="),
        ("!!str 80", "80"),
        ("~", None),
    ],
)
def test_scalar_reads_as_kubectl_reads_it(text, value):
    read = parse(f"a: {text}\n").root.data["a"]
    assert (read, type(read)) == (value, type(value))


@pytest.mark.parametrize("text", ["{{ .Values.x | quote }}", "${PORT}", "web-$(NAME)", "$TAG"])
def test_placeholder_is_an_unknown_with_its_own_text(text):
    read = parse(f"a: {text}\n").root.data["a"]
    assert isinstance(read, Unknown)
    assert read == text


def test_merge_key_overrides_the_keys_above_it():
    assert parse("x: &x {k: 1}\ny: {k: 2, <<: *x}\n").root.data["y"] == {"k": 1}


def test_error_gives_the_place_and_does_not_quote_the_text():
    with pytest.raises(YamlError) as caught:
        parse("a: 1\npassword: hunter2: x\n")
    assert caught.value.offset == 22
    assert "hunter2" not in str(caught.value)


def test_deep_nesting_is_refused():
    with pytest.raises(LimitError):
        parse("[" * (MAX_DEPTH + 1) + "]" * (MAX_DEPTH + 1))


def test_exponential_aliases_are_refused():
    lines = [f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]" for n in range(1, 40)]
    with pytest.raises(LimitError):
        parse("\n".join(["a0: &a0 [x]", *lines]))


def test_documents_add_up_to_the_stream():
    pieces = ["# head\n---\na: 1\n", "--- # note\nb: |\n  --- inside\n...\n", "c: 3"]
    assert [text for _, text in split_documents("".join(pieces))] == pieces


def test_no_break_space_is_named_as_the_cause():
    with pytest.raises(YamlError, match="no-break space"):
        parse("a:\xa0b\nc: d\n")


def test_colon_may_stand_in_a_plain_scalar_inside_brackets():
    data = parse("a: {image: nginx:1.27, args: [--addr=:80, https://x/y]}\n").root.data
    assert data == {"a": {"image": "nginx:1.27", "args": ["--addr=:80", "https://x/y"]}}


def test_bare_carriage_returns_between_documents_are_named_as_the_cause():
    with pytest.raises(YamlError, match="bare carriage return"):
        parse("a: 1\r---\rb: 2\r")
