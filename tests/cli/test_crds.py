import pytest

from tests.running import FIX, kmigrate, write


@pytest.mark.parametrize(
    ("path", "problem"),
    [("missing", "does not exist"), ("app.yaml", "no CustomResourceDefinition")],
)
def test_path_without_a_crd_is_a_usage_error(tmp_path, path, problem):
    result = kmigrate("apply", write(tmp_path, {"app.yaml": FIX}), "--crds", tmp_path / path)
    assert result.exit_code == 2
    assert problem in result.stderr
    assert (tmp_path / "app.yaml").read_text() == FIX
