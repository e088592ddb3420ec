"""What the template tells the guard."""

from pydantic import BaseModel, ConfigDict


class Settings(BaseModel):
    model_config = ConfigDict(alias_generator=str.upper)

    monthly_limit: float
    messages_per_second: int
    stack_name: str
    socket_id: str
    site_id: str
    app_bucket: str
    table_name: str
    wake_queue_url: str
    alerts_topic: str
    """Empty if the owner gave no e-mail address."""
    connect_function: str
    command_function: str
    disconnect_function: str
    wake_function: str
    aws_lambda_function_memory_size: int
    """Every function has the same."""
