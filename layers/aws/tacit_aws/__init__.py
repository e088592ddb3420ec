"""The core on AWS: DynamoDB, PostToConnection and SQS through boto3; Powertools for logs."""
