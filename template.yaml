AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: Tacit, number games for friends round a table

Parameters:
  AlertEmail:
    Type: String
    Default: ""
    AllowedPattern: ^([^@\s]+@[^@\s]+\.[^@\s]+)?$
    ConstraintDescription: must be an e-mail address, or empty
    Description: Optional. Is told when the monthly limit is reached. Turns on alarms and a dashboard.
  MonthlyBudget:
    Type: Number
    Default: 10
    MinValue: 1
    Description: US dollars for the whole account. It warns AlertEmail, and stops nothing.
  MonthlyLimit:
    Type: Number
    Default: 10
    MinValue: 1
    Description: US dollars of traffic in a month, past which this stack closes until it is reopened.
  DomainName:
    Type: String
    Default: ""
    AllowedPattern: ^(([a-z0-9-]+\.)+[a-z0-9-]+)?$
    ConstraintDescription: must be a name in lower case such as play.example.org, or empty
    Description: Optional. A name of your own for the app. Needs CertificateArn.
  CertificateArn:
    Type: String
    Default: ""
    AllowedPattern: ^(arn:aws:acm:us-east-1:\d{12}:certificate/[\w-]+)?$
    ConstraintDescription: must be the ARN of an ACM certificate in us-east-1, or empty
    Description: The certificate for DomainName. CloudFront takes one only from us-east-1.
  Passphrase:
    Type: String
    Default: ""
    NoEcho: true
    AllowedPattern: ^.{0,200}$
    ConstraintDescription: must be one line of at most 200 characters
    Description: Optional. Whoever opens a table must give it.
  PassphraseSerial:
    Type: String
    Default: "1"
    AllowedPattern: ^[0-9]{1,20}$
    ConstraintDescription: must be a whole number
    Description: A new Passphrase takes effect when this changes too. make deploy sees to that.
  Contact:
    Type: String
    Default: ""
    AllowedPattern: ^.{0,200}$
    ConstraintDescription: must be one line of at most 200 characters
    Description: Optional. How players can reach you, for the app's About page.
  MessagesPerSecond:
    # A Number would let in a fraction, which fails halfway through a deploy.
    Type: String
    Default: 100
    AllowedPattern: ^[1-9][0-9]{1,8}$
    ConstraintDescription: must be a plain whole number from 10 to 999999999
    Description: The socket's throttle, for all phones together.
  TableUnitsPerSecond:
    Type: String
    Default: 300
    AllowedPattern: ^([3-9][0-9]|[1-9][0-9]{2,8})$
    ConstraintDescription: must be a plain whole number from 30 to 999999999
    Description: The cap on DynamoDB's read units, and on its write units.
  EmulatorUrl:
    Type: String
    Default: ""
    AllowedPattern: ^(http://127\.0\.0\.1:\d+)?$
    ConstraintDescription: must be empty on AWS
    Description: Leave empty. Only make test-deploy sets it.

Rules:
  ADomainNeedsItsCertificate:
    RuleCondition: !Not [!Equals [!Ref DomainName, ""]]
    Assertions:
      - Assert: !Not [!Equals [!Ref CertificateArn, ""]]
        AssertDescription: DomainName needs CertificateArn.

Conditions:
  OnAws: !Equals [!Ref EmulatorUrl, ""]
  Watched: !Not [!Equals [!Ref AlertEmail, ""]]
  Private: !Not [!Equals [!Ref Passphrase, ""]]
  OwnDomain: !And
    - !Not [!Equals [!Ref DomainName, ""]]
    - !Not [!Equals [!Ref CertificateArn, ""]]

Mappings:
  App:
    Headers:
      # SOCKET is replaced by the socket's origin. A test holds `tacit serve` to the same policy.
      ContentSecurityPolicy: >-
        default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self';
        img-src 'self' data:; font-src 'self'; manifest-src 'self'; worker-src 'self';
        connect-src 'self' SOCKET; base-uri 'none'; form-action 'none'; frame-ancestors 'none'

Globals:
  Function:
    Runtime: python3.13
    Architectures: [arm64]
    Handler: app.handler
    # Lambda gives CPU by memory. docs/code/performance.md shows why this much.
    MemorySize: 1024
    Timeout: 15
    AutoPublishAlias: live
    Layers: [!Ref CoreLayer, !Ref AwsLayer]
    LoggingConfig:
      LogGroup: !Ref Logs
    Environment:
      Variables:
        TABLE_NAME: !Ref Tables
        WAKE_QUEUE_URL: !Ref WakeQueue
        CONNECTIONS_URL: !If
          - OnAws
          - !Sub https://${Socket}.execute-api.${AWS::Region}.${AWS::URLSuffix}/live
          - !Sub ${EmulatorUrl}/_aws/execute-api/${Socket}/live
        POWERTOOLS_SERVICE_NAME: !Ref AWS::StackName

Resources:
  # The socket. It is written out because SAM's WebSocketApi may aim a route at a function before
  # the gateway is allowed to call it. A replaced permission is kept, since the stage takes up a
  # change in its own time, which may be after CloudFormation has cleaned up.

  Socket:
    Type: AWS::ApiGatewayV2::Api
    Properties:
      Name: !Ref AWS::StackName
      ProtocolType: WEBSOCKET
      RouteSelectionExpression: $request.body.type

  SocketliveStage:
    Type: AWS::ApiGatewayV2::Stage
    Properties:
      ApiId: !Ref Socket
      StageName: live
      AutoDeploy: true
      DefaultRouteSettings:
        ThrottlingRateLimit: !Ref MessagesPerSecond
        ThrottlingBurstLimit: !Ref MessagesPerSecond

  SocketConnectPermission:
    Type: AWS::Lambda::Permission
    DeletionPolicy: Delete
    UpdateReplacePolicy: Retain
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !Ref ConnectFunction.Alias
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${Socket}/live/$connect

  SocketConnectIntegration:
    Type: AWS::ApiGatewayV2::Integration
    DependsOn: SocketConnectPermission
    Properties:
      ApiId: !Ref Socket
      IntegrationType: AWS_PROXY
      IntegrationUri: !Sub arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${ConnectFunctionAliaslive}/invocations

  SocketConnectRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref Socket
      RouteKey: $connect
      Target: !Sub integrations/${SocketConnectIntegration}

  SocketDisconnectPermission:
    Type: AWS::Lambda::Permission
    DeletionPolicy: Delete
    UpdateReplacePolicy: Retain
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !Ref DisconnectFunction.Alias
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${Socket}/live/$disconnect

  SocketDisconnectIntegration:
    Type: AWS::ApiGatewayV2::Integration
    DependsOn: SocketDisconnectPermission
    Properties:
      ApiId: !Ref Socket
      IntegrationType: AWS_PROXY
      IntegrationUri: !Sub arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${DisconnectFunctionAliaslive}/invocations

  SocketDisconnectRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref Socket
      RouteKey: $disconnect
      Target: !Sub integrations/${SocketDisconnectIntegration}

  SocketDefaultPermission:
    Type: AWS::Lambda::Permission
    DeletionPolicy: Delete
    UpdateReplacePolicy: Retain
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !Ref CommandFunction.Alias
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${Socket}/live/$default

  SocketDefaultIntegration:
    Type: AWS::ApiGatewayV2::Integration
    DependsOn: SocketDefaultPermission
    Properties:
      ApiId: !Ref Socket
      IntegrationType: AWS_PROXY
      IntegrationUri: !Sub arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${CommandFunctionAliaslive}/invocations

  SocketDefaultRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref Socket
      RouteKey: $default
      Target: !Sub integrations/${SocketDefaultIntegration}

  # The functions. CloudFormation changes a function's layers and its code in separate calls, so
  # everything calls the alias `live`, which moves to a whole new version in one step.
  # - SAM publishes a version when this file's text, the code or a layer changes, but not when a
  #   parameter does. So VersionDescription must change exactly when a function's settings do.
  # - Older code refuses a table that newer code has saved. Only a refused command reaches a player,
  #   so whatever else saves tables waits for the command function's alias.

  CoreLayer:
    Type: AWS::Serverless::LayerVersion
    Metadata:
      BuildMethod: makefile
      BuildArchitecture: arm64
    Properties:
      LayerName: !Sub ${AWS::StackName}-core
      ContentUri: layers/core
      CompatibleRuntimes: [python3.13]
      CompatibleArchitectures: [arm64]
      RetentionPolicy: Delete
      PublishLambdaVersion: true

  AwsLayer:
    Type: AWS::Serverless::LayerVersion
    Metadata:
      BuildMethod: makefile
      BuildArchitecture: arm64
    Properties:
      LayerName: !Sub ${AWS::StackName}-aws
      ContentUri: layers/aws
      CompatibleRuntimes: [python3.13]
      CompatibleArchitectures: [arm64]
      RetentionPolicy: Delete
      PublishLambdaVersion: true

  PushLayer:
    Type: AWS::Serverless::LayerVersion
    Metadata:
      BuildMethod: makefile
      BuildArchitecture: arm64
    Properties:
      LayerName: !Sub ${AWS::StackName}-push
      ContentUri: layers/push
      CompatibleRuntimes: [python3.13]
      CompatibleArchitectures: [arm64]
      RetentionPolicy: Delete
      PublishLambdaVersion: true

  ConnectFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: functions/connect
      Role: !GetAtt ConnectRole.Arn
      AutoPublishAliasAllProperties: true
      VersionDescription: !If [OwnDomain, !Ref DomainName, No domain]
      Environment:
        Variables:
          # CloudFront's own name stays, for apps that were installed from it.
          APP_ORIGIN: !If
            - OwnDomain
            - !Sub https://${DomainName} https://${Site.DomainName}
            - !Sub https://${Site.DomainName}

  DisconnectFunction:
    Type: AWS::Serverless::Function
    DependsOn: CommandFunctionAliaslive
    Properties:
      CodeUri: functions/disconnect
      Role: !GetAtt DisconnectRole.Arn
      AutoPublishAliasAllProperties: true

  CommandFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: functions/command
      Role: !GetAtt CommandRole.Arn
      AutoPublishAliasAllProperties: true
      # A description is no secret, so it has the serial. The function has it too, since Lambda
      # refuses a new version of one that has not changed.
      VersionDescription: !If [Private, !Sub "Passphrase ${PassphraseSerial}", No passphrase]
      Description: !If [Private, !Sub "Passphrase ${PassphraseSerial}", No passphrase]
      Environment:
        Variables:
          TACIT_PASSPHRASE: !Ref Passphrase

  WakeFunction:
    Type: AWS::Serverless::Function
    DependsOn: CommandFunctionAliaslive
    Properties:
      CodeUri: functions/wake
      Role: !GetAtt WakeRole.Arn
      AutoPublishAliasAllProperties: true
      # It alone sends notices. SAM adds this layer to those that every function has.
      Layers: [!Ref PushLayer]
      Environment:
        Variables:
          # Made by make deploy or make upload, and removed by make destroy.
          PUSH_KEY_PARAMETER: !Sub /tacit/${AWS::StackName}/push-key
          PUSH_CONTACT: !Sub https://${Site.DomainName}
      # One bot's move sets the next wake, far more often than Lambda's loop detection allows.
      RecursiveLoop: Allow
      Events:
        Wake:
          Type: SQS
          Properties:
            Queue: !GetAtt WakeQueue.Arn
            BatchSize: 1

  GuardFunction:
    Type: AWS::Serverless::Function
    DependsOn: CommandFunctionAliaslive
    Properties:
      CodeUri: functions/guard
      Role: !GetAtt GuardRole.Arn
      AutoPublishAliasAllProperties: true
      VersionDescription: !Sub
        - Limit ${MonthlyLimit}, rate ${MessagesPerSecond}, alerts ${Alerting}
        - Alerting: !If [Watched, "on", "off"]
      # Shorter than its schedule, so that two runs do not overlap.
      Timeout: 100
      Environment:
        Variables:
          MONTHLY_LIMIT: !Ref MonthlyLimit
          MESSAGES_PER_SECOND: !Ref MessagesPerSecond
          STACK_NAME: !Ref AWS::StackName
          SOCKET_ID: !Ref Socket
          SITE_ID: !Ref Site
          APP_BUCKET: !Ref AppBucket
          ALERTS_TOPIC: !If [Watched, !Ref Alerts, ""]
          CONNECT_FUNCTION: !Ref ConnectFunction
          COMMAND_FUNCTION: !Ref CommandFunction
          DISCONNECT_FUNCTION: !Ref DisconnectFunction
          WAKE_FUNCTION: !Ref WakeFunction
      Events:
        Check:
          Type: Schedule
          Properties:
            Schedule: rate(2 minutes)

  # Roles, written out because the ones that SAM makes can write to any log group and read any queue.

  ConnectRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: {Service: lambda.amazonaws.com}
            Action: sts:AssumeRole
      Policies:
        - PolicyName: own-resources
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt Logs.Arn

  DisconnectRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: {Service: lambda.amazonaws.com}
            Action: sts:AssumeRole
      Policies:
        - PolicyName: own-resources
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt Logs.Arn
              - Effect: Allow
                Action: [dynamodb:GetItem, dynamodb:PutItem, dynamodb:DeleteItem]
                Resource: !GetAtt Tables.Arn
              - Effect: Allow
                Action: [sqs:SendMessage]
                Resource: !GetAtt WakeQueue.Arn
              - Effect: Allow
                Action: [execute-api:ManageConnections]
                Resource: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${Socket}/live/POST/@connections/*

  CommandRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: {Service: lambda.amazonaws.com}
            Action: sts:AssumeRole
      Policies:
        - PolicyName: own-resources
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt Logs.Arn
              - Effect: Allow
                Action: [dynamodb:GetItem, dynamodb:PutItem, dynamodb:UpdateItem, dynamodb:DeleteItem]
                Resource: !GetAtt Tables.Arn
              - Effect: Allow
                Action: [sqs:SendMessage]
                Resource: !GetAtt WakeQueue.Arn
              - Effect: Allow
                Action: [execute-api:ManageConnections]
                Resource: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${Socket}/live/POST/@connections/*

  WakeRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: {Service: lambda.amazonaws.com}
            Action: sts:AssumeRole
      Policies:
        - PolicyName: own-resources
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt Logs.Arn
              - Effect: Allow
                Action: [dynamodb:GetItem, dynamodb:PutItem, dynamodb:UpdateItem, dynamodb:DeleteItem]
                Resource: !GetAtt Tables.Arn
              - Effect: Allow
                Action: [sqs:SendMessage, sqs:ReceiveMessage, sqs:DeleteMessage, sqs:GetQueueAttributes]
                Resource: !GetAtt WakeQueue.Arn
              - Effect: Allow
                Action: [ssm:GetParameter]
                Resource: !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/tacit/${AWS::StackName}/push-key
              - Effect: Allow
                Action: [execute-api:ManageConnections]
                Resource: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${Socket}/live/POST/@connections/*

  GuardRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: {Service: lambda.amazonaws.com}
            Action: sts:AssumeRole
      Policies:
        - PolicyName: own-resources
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt Logs.Arn
              # Metrics have no ARNs.
              - Effect: Allow
                Action: [cloudwatch:GetMetricStatistics]
                Resource: "*"
              - Effect: Allow
                Action: [apigateway:PATCH]
                Resource: !Sub arn:${AWS::Partition}:apigateway:${AWS::Region}::/apis/${Socket}/stages/live
              - Effect: Allow
                Action: [cloudfront:GetDistributionConfig, cloudfront:UpdateDistribution]
                Resource: !Sub arn:${AWS::Partition}:cloudfront::${AWS::AccountId}:distribution/${Site}
              # An update sends the certificate again, which CloudFront may look up as the caller.
              - !If
                - OwnDomain
                - Effect: Allow
                  Action: [acm:DescribeCertificate]
                  Resource: !Ref CertificateArn
                - !Ref AWS::NoValue
              - !If
                - OwnDomain
                - Effect: Allow
                  Action: [acm:ListCertificates]
                  Resource: "*"
                - !Ref AWS::NoValue
              - Effect: Allow
                Action: [s3:GetObject, s3:PutObject]
                Resource: !Sub ${AppBucket.Arn}/status.json
              # Without this, S3 would not say that the file is yet to be written.
              - Effect: Allow
                Action: [s3:ListBucket]
                Resource: !GetAtt AppBucket.Arn
              - Effect: Allow
                Action: [dynamodb:Scan, dynamodb:GetItem, dynamodb:PutItem, dynamodb:DeleteItem]
                Resource: !GetAtt Tables.Arn
              - Effect: Allow
                Action: [sqs:SendMessage]
                Resource: !GetAtt WakeQueue.Arn
              - !If
                - Watched
                - Effect: Allow
                  Action: [sns:Publish]
                  Resource: !Ref Alerts
                - !Ref AWS::NoValue

  # State. A change of keys or of logical id would replace the table, and end every game.

  Tables:
    Type: AWS::DynamoDB::Table
    Properties:
      BillingMode: PAY_PER_REQUEST
      OnDemandThroughput:
        MaxReadRequestUnits: !Ref TableUnitsPerSecond
        MaxWriteRequestUnits: !Ref TableUnitsPerSecond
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
      SqsManagedSseEnabled: true
      RedrivePolicy:
        deadLetterTargetArn: !GetAtt DeadWakes.Arn
        maxReceiveCount: 5

  DeadWakes:
    Type: AWS::SQS::Queue
    Properties:
      MessageRetentionPeriod: 1209600
      SqsManagedSseEnabled: true

  Logs:
    Type: AWS::Logs::LogGroup
    Properties:
      RetentionInDays: 14

  # The app. CloudFront's names are shared by every region, so each carries the region and the API's id.

  AppBucket:
    Type: AWS::S3::Bucket
    # Only the scripts read these, and a change that reaches no resource may be dropped as empty.
    Metadata:
      Contact: !Ref Contact
      MonthlyBudget: !Ref MonthlyBudget
    Properties:
      PublicAccessBlockConfiguration:
        BlockPublicAcls: true
        BlockPublicPolicy: true
        IgnorePublicAcls: true
        RestrictPublicBuckets: true

  AppBucketPolicy:
    Type: AWS::S3::BucketPolicy
    Properties:
      Bucket: !Ref AppBucket
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          # Without ListBucket, S3 answers 403 for a missing file. DeepLinks keeps / from listing.
          - Effect: Allow
            Principal: {Service: cloudfront.amazonaws.com}
            Action: [s3:GetObject, s3:ListBucket]
            Resource: [!GetAtt AppBucket.Arn, !Sub "${AppBucket.Arn}/*"]
            Condition:
              StringEquals:
                AWS:SourceArn: !Sub arn:${AWS::Partition}:cloudfront::${AWS::AccountId}:distribution/${Site}

  BucketAccess:
    Type: AWS::CloudFront::OriginAccessControl
    Properties:
      OriginAccessControlConfig:
        Name: !Sub tacit-${AWS::Region}-${Socket}
        OriginAccessControlOriginType: s3
        SigningBehavior: always
        SigningProtocol: sigv4

  # Not an error page, which would also answer for a missing script, and be cached in its place.
  DeepLinks:
    Type: AWS::CloudFront::Function
    Properties:
      Name: !Sub tacit-${AWS::Region}-${Socket}
      AutoPublish: true
      FunctionConfig:
        Comment: A table's link, whatever follows it, and any path that names no file is the page
        Runtime: cloudfront-js-2.0
      FunctionCode: |
        function handler(event) {
          var request = event.request;
          var link = /^\/(t|tv|local|deck|pack)\//i.test(request.uri);
          if (link || !/\.\w+$/.test(request.uri)) request.uri = "/index.html";
          return request;
        }

  SecurityHeaders:
    Type: AWS::CloudFront::ResponseHeadersPolicy
    Properties:
      ResponseHeadersPolicyConfig:
        Name: !Sub tacit-${AWS::Region}-${Socket}
        SecurityHeadersConfig:
          ContentSecurityPolicy:
            Override: true
            ContentSecurityPolicy: !Sub
              - ${Before}wss://${Socket}.execute-api.${AWS::Region}.${AWS::URLSuffix}${After}
              - Before: !Select [0, !Split [SOCKET, !FindInMap [App, Headers, ContentSecurityPolicy]]]
                After: !Select [1, !Split [SOCKET, !FindInMap [App, Headers, ContentSecurityPolicy]]]
          ContentTypeOptions: {Override: true}
          FrameOptions: {Override: true, FrameOption: DENY}
          ReferrerPolicy: {Override: true, ReferrerPolicy: no-referrer}
          StrictTransportSecurity: {Override: true, AccessControlMaxAgeSec: 31536000}

  Site:
    Type: AWS::CloudFront::Distribution
    Properties:
      DistributionConfig:
        Enabled: true
        Comment: !Ref AWS::StackName
        Aliases: !If [OwnDomain, [!Ref DomainName], !Ref AWS::NoValue]
        ViewerCertificate: !If
          - OwnDomain
          - AcmCertificateArn: !Ref CertificateArn
            SslSupportMethod: sni-only
            MinimumProtocolVersion: TLSv1.2_2021
          - CloudFrontDefaultCertificate: true
        HttpVersion: http2and3
        DefaultRootObject: index.html
        Origins:
          - Id: app
            DomainName: !GetAtt AppBucket.RegionalDomainName
            OriginAccessControlId: !GetAtt BucketAccess.Id
            S3OriginConfig: {OriginAccessIdentity: ""}
        DefaultCacheBehavior:
          TargetOriginId: app
          ViewerProtocolPolicy: redirect-to-https
          Compress: true
          # AWS's CachingOptimized: gzip and Brotli, and each file's own Cache-Control. It keeps
          # a no-cache file for one second, so a deploy needs no invalidation.
          CachePolicyId: 658327ea-f89d-4fab-a63d-7e88639e58f6
          ResponseHeadersPolicyId: !Ref SecurityHeaders
          FunctionAssociations:
            - EventType: viewer-request
              FunctionARN: !GetAtt DeepLinks.FunctionARN

  # Only with AlertEmail. docs/hosting/aws.md says what to do when each alarm fires.

  Alerts:
    Type: AWS::SNS::Topic
    Condition: Watched
    Properties:
      Subscription:
        - {Protocol: email, Endpoint: !Ref AlertEmail}

  ConnectErrorsAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: Watched
    Properties:
      AlarmDescription: ConnectFunction crashed or timed out. See docs/hosting/aws.md.
      Namespace: AWS/Lambda
      MetricName: Errors
      Dimensions: [{Name: FunctionName, Value: !Ref ConnectFunction}]
      Statistic: Sum
      Period: 300
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alerts]

  DisconnectErrorsAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: Watched
    Properties:
      AlarmDescription: DisconnectFunction crashed or timed out. See docs/hosting/aws.md.
      Namespace: AWS/Lambda
      MetricName: Errors
      Dimensions: [{Name: FunctionName, Value: !Ref DisconnectFunction}]
      Statistic: Sum
      Period: 300
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alerts]

  CommandErrorsAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: Watched
    Properties:
      AlarmDescription: CommandFunction crashed or timed out. See docs/hosting/aws.md.
      Namespace: AWS/Lambda
      MetricName: Errors
      Dimensions: [{Name: FunctionName, Value: !Ref CommandFunction}]
      Statistic: Sum
      Period: 300
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alerts]

  WakeErrorsAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: Watched
    Properties:
      AlarmDescription: WakeFunction crashed or timed out. See docs/hosting/aws.md.
      Namespace: AWS/Lambda
      MetricName: Errors
      Dimensions: [{Name: FunctionName, Value: !Ref WakeFunction}]
      Statistic: Sum
      Period: 300
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alerts]

  GuardErrorsAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: Watched
    Properties:
      AlarmDescription: GuardFunction crashed or timed out, so the monthly limit may not hold. See docs/hosting/aws.md.
      Namespace: AWS/Lambda
      MetricName: Errors
      Dimensions: [{Name: FunctionName, Value: !Ref GuardFunction}]
      Statistic: Sum
      Period: 300
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alerts]

  DeadLettersAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: Watched
    Properties:
      AlarmDescription: A wake failed five times. See docs/hosting/aws.md.
      Namespace: AWS/SQS
      MetricName: ApproximateNumberOfMessagesVisible
      Dimensions: [{Name: QueueName, Value: !GetAtt DeadWakes.QueueName}]
      Statistic: Maximum
      Period: 300
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alerts]

  ThrottlesAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: Watched
    Properties:
      AlarmDescription: Lambda turned commands away. See docs/hosting/aws.md.
      Namespace: AWS/Lambda
      MetricName: Throttles
      Dimensions: [{Name: FunctionName, Value: !Ref CommandFunction}]
      Statistic: Sum
      Period: 300
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 5
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alerts]

  UnavailableAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: Watched
    Properties:
      AlarmDescription: The table or the queue is refusing calls. See docs/hosting/aws.md.
      Namespace: Tacit
      MetricName: Unavailable
      Dimensions: [{Name: service, Value: !Ref "AWS::StackName"}]
      Statistic: Sum
      Period: 300
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 5
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alerts]

  Dashboard:
    Type: AWS::CloudWatch::Dashboard
    Condition: Watched
    Properties:
      DashboardName: !Sub ${AWS::StackName}-${AWS::Region}
      DashboardBody: !Sub |
        {"widgets": [
          {"type": "metric", "width": 12, "properties": {
            "title": "Play", "region": "${AWS::Region}", "stat": "Sum", "metrics": [
              ["Tacit", "TablesOpened", "service", "${AWS::StackName}"],
              ["Tacit", "GamesStarted", "service", "${AWS::StackName}"],
              ["Tacit", "GamesFinished", "service", "${AWS::StackName}"],
              ["Tacit", "Moves", "service", "${AWS::StackName}", {"yAxis": "right"}]]}},
          {"type": "metric", "width": 12, "properties": {
            "title": "Trouble", "region": "${AWS::Region}", "stat": "Sum", "metrics": [
              ["Tacit", "Conflicts", "service", "${AWS::StackName}"],
              ["Tacit", "FailedPosts", "service", "${AWS::StackName}"],
              ["Tacit", "FailedNotices", "service", "${AWS::StackName}"],
              ["Tacit", "Unavailable", "service", "${AWS::StackName}"],
              ["Tacit", "RationedThoughts", "service", "${AWS::StackName}"],
              ["AWS/Lambda", "Errors", "FunctionName", "${CommandFunction}"],
              ["AWS/Lambda", "Errors", "FunctionName", "${WakeFunction}"],
              ["AWS/Lambda", "Throttles", "FunctionName", "${CommandFunction}"],
              ["AWS/SQS", "ApproximateNumberOfMessagesVisible", "QueueName",
                "${DeadWakes.QueueName}", {"stat": "Maximum", "label": "Dead wakes"}]]}},
          {"type": "metric", "width": 12, "properties": {
            "title": "A command's time", "region": "${AWS::Region}", "metrics": [
              ["AWS/Lambda", "Duration", "FunctionName", "${CommandFunction}", {"stat": "p50"}],
              ["AWS/Lambda", "Duration", "FunctionName", "${CommandFunction}", {"stat": "p99"}]]}},
          {"type": "metric", "width": 12, "properties": {
            "title": "Load", "region": "${AWS::Region}", "stat": "Sum", "metrics": [
              ["AWS/ApiGateway", "MessageCount", "ApiId", "${Socket}"],
              ["AWS/DynamoDB", "ConsumedWriteCapacityUnits", "TableName", "${Tables}"],
              ["AWS/Lambda", "ConcurrentExecutions",
                {"stat": "Maximum", "yAxis": "right", "label": "The region's concurrency"}]]}}
        ]}

Outputs:
  AppUrl:
    Description: The address to hand to friends, once make deploy or make upload has filled it
    Value: !If [OwnDomain, !Sub "https://${DomainName}", !Sub "https://${Site.DomainName}"]
  SiteName:
    Description: What the DNS record of DomainName must point to
    Value: !GetAtt Site.DomainName
  SocketUrl:
    Value: !If
      - OnAws
      - !Sub wss://${Socket}.execute-api.${AWS::Region}.${AWS::URLSuffix}/live
      - !Sub
        - ws:${Rest}/_aws/execute-api/${Socket}/live
        - Rest: !Select [1, !Split ["http:", !Ref EmulatorUrl]]
  AppBucket:
    Value: !Ref AppBucket
  LogGroup:
    Value: !Ref Logs
  GuardFunction:
    Value: !Ref GuardFunction.Alias
  MonthlyBudget:
    Description: Made by make deploy or make upload, since many regions have no resource for a budget
    Value: !Ref MonthlyBudget
