<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.nimscope</groupId>
    <artifactId>nimscope-parent</artifactId>
    <version>2.0.0</version>
  </parent>
  <artifactId>nimscope-api</artifactId>
  <description>All that the terminal, the server and the pages can ask. It runs on the JVM and in the browser.</description>

  <dependencies>
    <dependency>
      <groupId>org.nimscope</groupId>
      <artifactId>nimscope-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <!-- Jackson does not compile for the browser. -->
      <groupId>com.grack</groupId>
      <artifactId>nanojson</artifactId>
      <version>1.10</version>
    </dependency>
    <dependency>
      <groupId>org.apache.james</groupId>
      <artifactId>apache-mime4j-core</artifactId>
      <version>0.8.15</version>
    </dependency>
    <dependency>
      <groupId>de.siegmar</groupId>
      <artifactId>fastcsv</artifactId>
      <version>4.3.0</version>
    </dependency>
    <dependency>
      <groupId>io.nayuki</groupId>
      <artifactId>qrcodegen</artifactId>
      <version>1.8.0</version>
    </dependency>
  </dependencies>
</project>
