AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: Tacit, number games for friends round a table

Mappings:
  App:
    Headers:
      # SOCKET is replaced by the socket's origin, here and by `tacit serve`.
      ContentSecurityPolicy: >-
        default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self';
        img-src 'self' data:; font-src 'self'; manifest-src 'self'; worker-src 'self';
        connect-src 'self' SOCKET; base-uri 'none'; form-action 'none'; frame-ancestors 'none'

Globals:
  Function:
    Runtime: python3.13
    Architectures: [arm64]
    Handler: app.handler
    MemorySize: 512
    Timeout: 15
    Layers: [!Ref CoreLayer, !Ref AwsLayer]
    Environment:
      Variables:
        TABLE_NAME: !Ref Tables
        WAKE_QUEUE_URL: !Ref WakeQueue
        CONNECTIONS_URL: !Sub https://${Socket}.execute-api.${AWS::Region}.${AWS::URLSuffix}/live
        POWERTOOLS_SERVICE_NAME: !Ref AWS::StackName

Resources:
  Socket:
    Type: AWS::Serverless::WebSocketApi
    Properties:
      RouteSelectionExpression: $request.body.type
      StageName: live
      Routes:
        $connect:
          FunctionArn: !GetAtt ConnectFunction.Arn
        $disconnect:
          FunctionArn: !GetAtt DisconnectFunction.Arn
        $default:
          FunctionArn: !GetAtt CommandFunction.Arn

  CoreLayer:
    Type: AWS::Serverless::LayerVersion
    Properties:
      ContentUri: layers/core

  AwsLayer:
    Type: AWS::Serverless::LayerVersion
    Properties:
      ContentUri: layers/aws

  ConnectFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: functions/connect

  DisconnectFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: functions/disconnect

  CommandFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: functions/command

  WakeFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: functions/wake
      # One bot's move sets the next wake, far more often than Lambda's loop detection allows.
      RecursiveLoop: Allow
      Events:
        Wake:
          Type: SQS
          Properties:
            Queue: !GetAtt WakeQueue.Arn
            BatchSize: 1

  Tables:
    Type: AWS::DynamoDB::Table
    Properties:
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions:
        - AttributeName: pk
          AttributeType: S
      KeySchema:
        - AttributeName: pk
          KeyType: HASH
      TimeToLiveSpecification:
        AttributeName: ttl
        Enabled: true

  WakeQueue:
    Type: AWS::SQS::Queue
    Properties:
      VisibilityTimeout: 20
